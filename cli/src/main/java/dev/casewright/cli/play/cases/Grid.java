package dev.casewright.cli.play.cases;

import dev.casewright.cli.console.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Draws the usual staircase of blocks, one for each pair of categories. A grid too wide for a line comes in bands. */
final class Grid {
    private static final int CELL = 3;

    private final Desk desk;
    private final List<List<Piece>> rows = new ArrayList<>();
    private final List<List<Piece>> columns;
    private final int margin;
    private final int blockWidth;

    private Grid(Desk desk) {
        this.desk = desk;
        List<List<Piece>> categories = desk.categories();
        columns = categories.subList(1, categories.size());
        rows.add(categories.get(0));
        for (int category = categories.size() - 1; category > 1; category--) {
            rows.add(categories.get(category));
        }
        margin = 3 + longestName(rows);
        blockWidth = CELL * categories.get(0).size();
    }

    static String of(Desk desk) {
        return new Grid(desk).draw();
    }

    private String draw() {
        int perBand = Math.max(1, (Text.WIDTH - margin - longestName(columns)) / (blockWidth + 1));
        List<String> lines = new ArrayList<>();
        for (int first = 0; first < columns.size(); first += perBand) {
            List<List<Piece>> band = columns.subList(first, Math.min(columns.size(), first + perBand));
            lines.addAll(captions(band));
            int above = 0;
            for (int row = 0; row < columns.size() - first; row++) {
                List<List<Piece>> blocks = band.subList(0, Math.min(band.size(), columns.size() - first - row));
                lines.add(Text.padded(rows.get(row).get(0).sort(), margin) + rule(above, blocks));
                rows.get(row).forEach(item -> lines.add(line(item, blocks)));
                above = blocks.size();
            }
            lines.add(" ".repeat(margin) + rule(above, List.of()));
            lines.add("");
        }
        lines.add("O is    x not    · ruled out by an O");
        return String.join("\n", lines);
    }

    /** Each column's name has a line to itself, with a thread down to its cells, so that no name is cut short. */
    private List<String> captions(List<List<Piece>> band) {
        List<String> lines = new ArrayList<>();
        StringBuilder threads = new StringBuilder(" ".repeat(margin));
        for (List<Piece> block : band) {
            threads.append(' ');
            for (Piece item : block) {
                lines.add(threads + " ┌ " + item.name());
                threads.append(" │ ");
            }
        }
        return lines;
    }

    /** The line between so many blocks above and these below. The top one bears the categories' names. */
    private String rule(int above, List<List<Piece>> below) {
        int blocks = Math.max(above, below.size());
        StringBuilder rule = new StringBuilder(above == 0 ? "┌" : below.isEmpty() ? "└" : "├");
        for (int block = 1; block <= blocks; block++) {
            String name = above == 0 ? " " + below.get(block - 1).get(0).sort() + " " : "";
            int spare = Math.max(0, blockWidth - name.length());
            rule.append("─".repeat(spare / 2))
                    .append(name, 0, blockWidth - spare)
                    .append("─".repeat(spare - spare / 2));
            String joints = above == 0 ? "┬┐" : block <= below.size() ? "┼┤" : "┴┘";
            rule.append(joints.charAt(block == blocks ? 1 : 0));
        }
        return rule.toString();
    }

    private String line(Piece item, List<List<Piece>> blocks) {
        return blocks.stream()
                .map(block -> block.stream().map(other -> cell(item, other)).collect(Collectors.joining()))
                .collect(Collectors.joining("│", Text.padded("  " + item.name(), margin) + "│", "│"));
    }

    private String cell(Piece a, Piece b) {
        return switch (desk.claim(a, b)) {
            case Desk.IS -> " O ";
            case Desk.NOT -> " x ";
            default -> desk.rulesOut(a, b) ? " · " : "   ";
        };
    }

    private static int longestName(List<List<Piece>> categories) {
        return categories.stream()
                .flatMap(List::stream)
                .mapToInt(item -> Math.max(item.name().length(), item.sort().length()))
                .max()
                .orElse(0);
    }
}
