package dev.casewright.cli.export;

import dev.casewright.booklet.Booklet;
import dev.casewright.booklet.Paper;
import dev.casewright.catalog.PuzzleRecord;
import dev.casewright.cli.console.Text;
import dev.casewright.kinds.Curator;
import dev.casewright.kinds.Narrator;
import dev.casewright.kinds.Printer;
import dev.casewright.kinds.Roles;
import dev.casewright.kinds.page.Chapter;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.SortedSet;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A booklet of the records that their kinds find sound, with a complaint wherever it can't set a character. */
public final class PdfEdition implements Edition {
    private static final int MOST_NAMED = 5;

    private final Roles<Printer> printers = Roles.load(Printer.class);
    private final Roles<Curator> curators = Roles.load(Curator.class);
    private final Roles<Narrator> narrators = Roles.load(Narrator.class);
    private final Booklet booklet;
    private final Consumer<String> complaints;
    private int puzzles;

    public PdfEdition(String title, Paper paper, @Nullable Path font, Consumer<String> complaints) {
        this.complaints = complaints;
        booklet = new Booklet(title, paper, font);
        report("--title", booklet.lackingInTitle());
    }

    @Override
    public Runnable prepare(PuzzleRecord record, String place) {
        PuzzleRecord sound = curators.of(record.kind()).admit(record);
        narrators.of(record.kind()).proofread(sound);
        Chapter chapter = printers.of(record.kind()).chapter(sound);
        return () -> {
            report(place, booklet.add(chapter));
            puzzles++;
        };
    }

    @Override
    public String write(OutputStream out) throws IOException {
        return Text.count(puzzles, "puzzle") + " on " + Text.count(booklet.write(out), "page");
    }

    @Override
    public void close() throws IOException {
        booklet.close();
    }

    private void report(String place, SortedSet<Integer> lacking) {
        if (lacking.isEmpty()) {
            return;
        }
        String named = lacking.stream()
                .limit(MOST_NAMED)
                .map(character -> Booklet.code(character) + " (" + Character.toString(character) + ")")
                .collect(Collectors.joining(", "));
        complaints.accept(place + ": can't set " + named
                + (lacking.size() > MOST_NAMED ? " and " + (lacking.size() - MOST_NAMED) + " more" : "")
                + ", so the page shows codes such as <" + Booklet.code(lacking.first())
                + ">; --font adds a font for any script that runs left to right");
    }
}
