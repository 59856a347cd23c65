package dev.casewright.kinds.page;

import java.util.List;

/** Something that takes the width of a page. Its text is plain, wraps as needed and keeps its own line breaks. */
public sealed interface Block {
    record Heading(String text) implements Block {}

    record Subheading(String text) implements Block {}

    record Paragraph(String text) implements Block {}

    /** Small print that introduces the next block, and stays on its page. */
    record Lead(String text) implements Block {}

    /** Text that hangs from a short label. A {@code shaded} item stands out from the prose around it. */
    record Item(String label, String text, boolean shaded) implements Block {}

    /** Short rows count as ending in empty cells. A table that is too wide is cut, and each piece has the first column. */
    record Table(Style style, List<List<String>> rows) implements Block {
        public Table {
            rows = rows.stream().map(List::copyOf).toList();
        }

        public enum Style {
            /** Names, each with what is said of it. */
            LIST,
            /** The first row names the columns. */
            HEADED,
            /** Headed, with room to write in the cells. */
            FORM
        }
    }

    /** Blocks that share a page, if any page can hold them. */
    record Together(List<Block> blocks) implements Block {
        public Together {
            blocks = List.copyOf(blocks);
        }
    }

    /** A drawing, in points from its top left corner. It is centred, and shrunk if the page is too small for it. */
    record Figure(double width, double height, List<Shape> shapes) implements Block {
        public Figure {
            shapes = List.copyOf(shapes);
        }
    }
}
