package dev.casewright.shapes.print;

import dev.casewright.kinds.page.Block;
import dev.casewright.kinds.page.Colour;
import dev.casewright.kinds.page.Shape;
import dev.casewright.kinds.page.Shape.Anchor;
import dev.casewright.kinds.page.Shape.Ink;
import dev.casewright.shapes.rule.NamedRule;
import dev.casewright.shapes.rule.Rulebook;
import java.util.ArrayList;
import java.util.List;

/** The rules to choose from, set so that a reader can cross them off. */
final class Checklist {
    private static final double PITCH = 13;
    private static final double LEFT_WIDTH = Figures.WIDTH * 0.44;
    private static final double TEXT = 32;

    private Checklist() {}

    /** Added rules may be long, so they go in a table, which wraps them. */
    static List<Block> of(Rulebook book) {
        List<NamedRule> shipped = Rulebook.shipped().all();
        List<NamedRule> added = book.all().subList(shipped.size(), book.all().size());
        List<Block> blocks = new ArrayList<>(List.of(new Block.Heading("The rules to choose from"), columns(shipped)));
        if (!added.isEmpty()) {
            blocks.add(new Block.Table(
                    Block.Table.Style.LIST,
                    added.stream()
                            .map(rule -> List.of("☐ " + rule.id(), rule.rule().text()))
                            .toList()));
        }
        return blocks;
    }

    /** Two columns, so that a short puzzle takes one page. The later rules are the longer ones. */
    private static Block columns(List<NamedRule> rules) {
        int lines = (rules.size() + 1) / 2;
        List<Shape> shapes = new ArrayList<>();
        for (int i = 0; i < rules.size(); i++) {
            NamedRule rule = rules.get(i);
            double left = i < lines ? 0 : LEFT_WIDTH;
            double room = (i < lines ? LEFT_WIDTH : Figures.WIDTH - LEFT_WIDTH) - TEXT;
            double y = (i % lines) * PITCH + 7;
            shapes.add(Shape.box(left, y - 7, 7, 7, Ink.outline(Colour.BLACK, 0.5)));
            shapes.add(Figures.label(rule.id(), left + 11, y, Anchor.START, TEXT - 12, Figures.BOLD));
            shapes.add(Figures.label(rule.rule().text(), left + TEXT, y, Anchor.START, room, Figures.PLAIN));
        }
        return new Block.Figure(Figures.WIDTH, lines * PITCH, shapes);
    }
}
