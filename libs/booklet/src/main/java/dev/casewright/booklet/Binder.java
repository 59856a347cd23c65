package dev.casewright.booklet;

import dev.casewright.kinds.page.Block;
import dev.casewright.kinds.page.Colour;
import dev.casewright.kinds.page.Shape.Anchor;
import dev.casewright.kinds.page.Shape.Face;
import dev.casewright.kinds.page.Shape.Label;
import dev.casewright.kinds.page.Shape.Lettering;
import dev.casewright.kinds.page.Shape.Point;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.interactive.documentnavigation.outline.PDDocumentOutline;
import org.apache.pdfbox.pdmodel.interactive.documentnavigation.outline.PDOutlineItem;
import org.apache.pdfbox.pdmodel.interactive.documentnavigation.outline.PDOutlineNode;

/** Puts the parts in order, and adds all that needs page numbers: the contents, the footers and the bookmarks. */
final class Binder {
    private static final Lettering FOOTER = new Lettering(Face.SANS, 8, Colour.DARK);
    private static final Lettering FOLIO = new Lettering(Face.BOLD, 9, Colour.BLACK);
    private static final double FOOTER_DROP = 26;

    private final String title;
    private final Paper paper;
    private final Typesetter typesetter;
    private final List<Entry> entries;
    private final Map<Part, Galley> galleys;
    private int frontPages = 1;

    Binder(String title, Paper paper, Typesetter typesetter, List<Entry> entries, Map<Part, Galley> galleys) {
        this.title = title;
        this.paper = paper;
        this.typesetter = typesetter;
        this.entries = entries;
        this.galleys = galleys;
    }

    void bind(PDDocument document, Fonts fonts) throws IOException {
        Galley contents = contents();
        // The numbers in the contents depend on how long the contents are.
        while (contents.pages().size() > frontPages) {
            frontPages = contents.pages().size();
            contents = contents();
        }
        for (List<Galley.Placed> page : contents.pages()) {
            paint(document, fonts, page, "Contents", "");
        }
        for (Map.Entry<Part, Galley> part : galleys.entrySet()) {
            List<List<Galley.Placed>> pages = part.getValue().pages();
            for (int page = 0; page < pages.size(); page++) {
                List<Entry> shown = shownOn(part.getKey(), page);
                paint(
                        document,
                        fonts,
                        pages.get(page),
                        part.getKey() == Part.PUZZLES
                                ? "Puzzle " + shown.get(0).number()
                                : runningTitle(part.getKey(), shown),
                        part.getKey() == Part.PUZZLES ? pointers(shown.get(0)) : "");
            }
        }
        bookmark(document);
    }

    private Galley contents() {
        List<String> header = new ArrayList<>(List.of("No.", "Puzzle", "Grade"));
        galleys.keySet().forEach(part -> header.add(part.column));
        List<List<String>> rows = new ArrayList<>(List.of(header));
        for (Entry entry : entries) {
            List<String> row = new ArrayList<>(List.of(String.valueOf(entry.number()), entry.title(), entry.grade()));
            galleys.keySet().forEach(part -> row.add(entry.spans().containsKey(part) ? "" + page(entry, part) : ""));
            rows.add(row);
        }
        Galley galley = new Galley(paper);
        galley.newPage();
        galley.add(typesetter.cover(title, entries.size() == 1 ? "1 puzzle" : entries.size() + " puzzles"));
        galley.add(typesetter.set(
                List.of(new Block.Heading("Contents"), new Block.Table(Block.Table.Style.HEADED, rows))));
        return galley;
    }

    /** The puzzles that have something on a page of a part. */
    private List<Entry> shownOn(Part part, int page) {
        return entries.stream()
                .filter(entry ->
                        entry.spans().containsKey(part) && entry.span(part).holds(page))
                .toList();
    }

    private static String runningTitle(Part part, List<Entry> shown) {
        int first = shown.get(0).number();
        int last = shown.get(shown.size() - 1).number();
        return part.title + (first == last ? ": puzzle " + first : ": puzzles " + first + " to " + last);
    }

    private String pointers(Entry entry) {
        return entry.spans().keySet().stream()
                .filter(part -> part != Part.PUZZLES)
                .map(part -> part.column + ": page " + page(entry, part))
                .collect(Collectors.joining("  ·  "));
    }

    /** From 1, as both the footer and a PDF viewer count. */
    private int page(Entry entry, Part part) {
        return frontPages
                + galleys.entrySet().stream()
                        .filter(earlier -> earlier.getKey().compareTo(part) < 0)
                        .mapToInt(earlier -> earlier.getValue().pages().size())
                        .sum()
                + entry.span(part).first()
                + 1;
    }

    private void paint(PDDocument document, Fonts fonts, List<Galley.Placed> page, String left, String right)
            throws IOException {
        try (Painter painter = new Painter(document, paper, fonts)) {
            for (Galley.Placed placed : page) {
                painter.paint(placed.strip(), placed.top());
            }
            double width = paper.textWidth();
            double room = width / 2 - 20;
            String number = String.valueOf(document.getNumberOfPages());
            painter.paint(
                    new Strip(
                            0,
                            0,
                            false,
                            List.of(
                                    new Label(left, new Point(0, 0), Anchor.START, false, room, FOOTER),
                                    new Label(number, new Point(width / 2, 0), Anchor.MIDDLE, false, room, FOLIO),
                                    new Label(right, new Point(width, 0), Anchor.END, false, room, FOOTER))),
                    paper.textHeight() + FOOTER_DROP);
        }
    }

    private void bookmark(PDDocument document) {
        PDDocumentOutline outline = new PDDocumentOutline();
        document.getDocumentCatalog().setDocumentOutline(outline);
        for (Part part : galleys.keySet()) {
            List<Entry> listed = entries.stream()
                    .filter(entry -> entry.spans().containsKey(part))
                    .toList();
            PDOutlineItem heading = bookmark(document, outline, part.title, page(listed.get(0), part));
            listed.forEach(entry -> bookmark(document, heading, entry.heading(), page(entry, part)));
        }
    }

    private static PDOutlineItem bookmark(PDDocument document, PDOutlineNode parent, String title, int page) {
        PDOutlineItem item = new PDOutlineItem();
        item.setTitle(title);
        item.setDestination(document.getPage(page - 1));
        parent.addLast(item);
        return item;
    }
}
