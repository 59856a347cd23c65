package dev.casewright.cli;

import com.fasterxml.jackson.databind.node.TextNode;
import dev.casewright.booklet.Booklet;
import dev.casewright.booklet.Paper;
import dev.casewright.cli.export.Destination;
import dev.casewright.cli.export.Edition;
import dev.casewright.cli.export.PdfEdition;
import dev.casewright.cli.export.Selection;
import dev.casewright.cli.export.Spreadsheet;
import dev.casewright.input.BadInputException;
import dev.casewright.input.Field;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code export}. */
@Command(name = "export", description = "Makes a PDF booklet of a collection, or a CSV of its tags and stats.")
final class Export implements Callable<Integer> {
    private static final int LONGEST_TITLE = 200;

    private final Terminal terminal;
    private boolean wanting;

    @Parameters(paramLabel = "FILE", description = "Records, one to a line. - is standard input.")
    String file = Source.STANDARD_INPUT;

    @Option(
            names = "--out",
            paramLabel = "FILE",
            description = "A name that ends in .pdf or .csv. Default: the collection's, with that ending.")
    @Nullable
    Path out;

    @Option(names = "--csv", description = "The CSV, and no booklet.")
    boolean csv;

    @Option(
            names = "--puzzles",
            paramLabel = "FROM-TO",
            description = "Only these, counted from 1: such as 7, 1-30 or 31-. A booklet holds at most "
                    + Booklet.MAX_PUZZLES + ".")
    String puzzles = "1-";

    @Option(names = "--paper", paramLabel = "SIZE", description = "a4 (the default) or letter.")
    @Nullable
    String paper;

    @Option(names = "--title", paramLabel = "TEXT", description = "The booklet's title. Default: Puzzles.")
    @Nullable
    String title;

    @Option(names = "--font", paramLabel = "FILE", description = "A TrueType font for characters that ours lack.")
    @Nullable
    Path font;

    Export(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        Selection selection = Selection.parse(puzzles);
        try (InputStream in = Source.stream(file, terminal)) {
            Destination destination =
                    Destination.of(file.equals(Source.STANDARD_INPUT) ? null : Path.of(file), out, csv);
            try (Edition edition = destination.isCsv() ? spreadsheet() : booklet()) {
                if (read(in, selection, edition) == 0) {
                    complain("there is no puzzle to export, so " + destination + " was not written");
                } else {
                    terminal.tell("Wrote " + destination + ": " + destination.write(edition) + ".");
                }
            }
        }
        return wanting ? Exit.WANTING : Exit.DONE;
    }

    private long read(InputStream in, Selection selection, Edition edition) {
        try {
            return selection.feed(in, edition, this::complain);
        } catch (IOException e) {
            throw new BadInputException("", "can't read " + file + ": " + e.getMessage());
        }
    }

    private Edition spreadsheet() {
        if (paper != null || title != null || font != null) {
            throw new BadInputException("", "--paper, --title and --font are for a booklet, and this is a CSV");
        }
        return new Spreadsheet();
    }

    private Edition booklet() {
        Paper size = option("--paper", paper, "a4")
                .choice("paper", List.of(Paper.values()), each -> each.name().toLowerCase(Locale.ROOT));
        return new PdfEdition(option("--title", title, "Puzzles").text(LONGEST_TITLE), size, font, this::complain);
    }

    private static Field option(String name, @Nullable String typed, String usual) {
        return new Field(name, TextNode.valueOf(Objects.requireNonNullElse(typed, usual)));
    }

    private void complain(String line) {
        wanting = true;
        terminal.complain(line);
    }
}
