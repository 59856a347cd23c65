package dev.casewright.booklet;

import dev.casewright.kinds.page.Block;
import dev.casewright.kinds.page.Colour;
import dev.casewright.kinds.page.Shape;
import dev.casewright.kinds.page.Shape.Anchor;
import dev.casewright.kinds.page.Shape.Face;
import dev.casewright.kinds.page.Shape.Ink;
import dev.casewright.kinds.page.Shape.Label;
import dev.casewright.kinds.page.Shape.Lettering;
import dev.casewright.kinds.page.Shape.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Turns blocks into strips. The booklet's type sizes and spacing are all here and in {@link Tables}. */
final class Typesetter {
    private static final double LEADING = 1.36;
    private static final Lettering COVER = new Lettering(Face.BOLD, 30, Colour.BLACK);
    private static final Lettering TITLE = new Lettering(Face.BOLD, 19, Colour.BLACK);
    private static final Lettering ENTRY = new Lettering(Face.BOLD, 13.5, Colour.BLACK);
    private static final Lettering HEADING = new Lettering(Face.BOLD, 11.5, Colour.BLACK);
    private static final Lettering SUBHEADING = new Lettering(Face.BOLD, 10, Colour.BLACK);
    private static final Lettering BODY = new Lettering(Face.SERIF, 10, Colour.BLACK);
    private static final Lettering LABEL = new Lettering(Face.BOLD, 9, Colour.BLACK);
    private static final Lettering SMALL = new Lettering(Face.SANS, 9, Colour.DARK);
    private static final double HANG = 42;
    private static final double PADDING = 4;

    /** Left free beside the tallest figure, for a heading and a lead. */
    private static final double HEADROOM = 80;

    private final Wrapper wrapper;
    private final Tables tables;
    private final Paper paper;
    private final double width;

    Typesetter(Fonts fonts, Paper paper) {
        this.paper = paper;
        width = paper.textWidth();
        wrapper = new Wrapper(fonts);
        tables = new Tables(fonts, width);
    }

    static double leading(Lettering type) {
        return type.size() * LEADING;
    }

    /** A line of text whose top is the strip's. */
    static Label line(String text, double x, double room, Lettering type) {
        return new Label(text, new Point(x, type.size() * 1.03), Anchor.START, false, room, type);
    }

    List<Strip> cover(String title, String caption) {
        List<Strip> strips = new ArrayList<>(List.of(new Strip(0, 60, true, List.of())));
        strips.addAll(text(title, COVER, 0, true));
        strips.add(rule(8, 2));
        strips.addAll(text(caption, SMALL, 6, true));
        strips.add(new Strip(0, 24, true, List.of()));
        return strips;
    }

    /** The top of a page that begins a puzzle or a part. */
    List<Strip> title(String title, String caption) {
        List<Strip> strips = new ArrayList<>(text(title, TITLE, 0, true));
        strips.add(rule(3, 1.2));
        strips.addAll(text(caption, SMALL, 3, true));
        strips.add(new Strip(0, 4, true, List.of()));
        return strips;
    }

    /** The start of one puzzle's entry at the back. */
    List<Strip> entry(String title) {
        List<Strip> strips = new ArrayList<>(text(title, ENTRY, 20, true));
        strips.add(rule(1, 0.5));
        return strips;
    }

    List<Strip> set(List<Block> blocks) {
        List<Strip> strips = new ArrayList<>();
        boolean underHeading = false;
        for (Block block : blocks) {
            strips.addAll(set(block, underHeading));
            underHeading = block instanceof Block.Heading || block instanceof Block.Subheading;
        }
        return strips;
    }

    private List<Strip> set(Block block, boolean underHeading) {
        if (block instanceof Block.Heading heading) {
            return text(heading.text(), HEADING, 13, true);
        } else if (block instanceof Block.Subheading heading) {
            return text(heading.text(), SUBHEADING, 10, true);
        } else if (block instanceof Block.Paragraph paragraph) {
            return text(paragraph.text(), BODY, 4.5, false);
        } else if (block instanceof Block.Lead lead) {
            return text(lead.text(), SMALL, underHeading ? 2 : 9, true);
        } else if (block instanceof Block.Item item) {
            return item(item);
        } else if (block instanceof Block.Table table) {
            return tables.set(table);
        } else if (block instanceof Block.Together together) {
            List<Strip> strips = set(together.blocks());
            return IntStream.range(0, strips.size())
                    .mapToObj(i -> i < strips.size() - 1 ? strips.get(i).tiedToNext() : strips.get(i))
                    .toList();
        }
        return List.of(figure((Block.Figure) block));
    }

    private List<Strip> text(String text, Lettering type, double gap, boolean leadsOn) {
        List<String> lines = wrapper.lines(text, type, width);
        List<Strip> strips = new ArrayList<>();
        for (int i = 0; i < lines.size(); i++) {
            // No line of a paragraph stands alone at the foot of a page or at the head.
            boolean tied = leadsOn || (i < lines.size() - 1 && (i == 0 || i == lines.size() - 2));
            strips.add(new Strip(i == 0 ? gap : 0, leading(type), tied, List.of(line(lines.get(i), 0, width, type))));
        }
        return strips;
    }

    private List<Strip> item(Block.Item item) {
        double room = width - HANG - PADDING;
        List<String> lines = wrapper.lines(item.text(), BODY, room);
        List<Strip> strips = new ArrayList<>();
        for (int i = 0; i < Math.max(1, lines.size()); i++) {
            List<Shape> shapes = new ArrayList<>();
            if (item.shaded()) {
                // A little over the line at each end, yet clear of the tails of the line above.
                double above = i == 0 ? 1.5 : 0.2;
                shapes.add(Shape.box(0, -above, width, leading(BODY) + above + 1.5, Ink.solid(Colour.PALE)));
            }
            if (i == 0) {
                Point end = new Point(HANG - 6, line("", 0, 0, BODY).at().y());
                shapes.add(new Label(item.label(), end, Anchor.END, false, HANG - 8, LABEL));
            }
            if (i < lines.size()) {
                shapes.add(line(lines.get(i), HANG, room, BODY));
            }
            strips.add(new Strip(i == 0 ? 4.5 : 0, leading(BODY), i < lines.size() - 1, shapes));
        }
        return strips;
    }

    private Strip figure(Block.Figure figure) {
        double scale = Math.min(1, Math.min(width / figure.width(), (paper.textHeight() - HEADROOM) / figure.height()));
        return new Strip(
                10,
                figure.height() * scale + 4,
                false,
                figure.shapes(),
                (width - figure.width() * scale) / 2,
                scale,
                List.of());
    }

    private Strip rule(double gap, double weight) {
        return new Strip(gap, weight, true, List.of(Shape.box(0, 0, width, weight, Ink.solid(Colour.BLACK))));
    }
}
