package dev.casewright.cli.browse;

import dev.casewright.catalog.CollectionFile;
import dev.casewright.catalog.PuzzleRecord;
import dev.casewright.catalog.Records.Line;
import dev.casewright.cli.console.Text;
import dev.casewright.input.BadInputException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The commands that work on the open file. One that can't be carried out raises {@link BadInputException}. */
final class Commands {
    private static final int USUAL_COUNT = 5;
    private static final int MOST_COUNT = 1_000;

    private final Screen screen;
    private final Pages pages;
    private final Keeper keeper;
    private @Nullable Cursor open;

    Commands(Screen screen, Pages pages) {
        this.screen = screen;
        this.pages = pages;
        this.keeper = new Keeper(screen);
    }

    /** False if the file holds no puzzle, in which case the one that was open stays open. */
    boolean open(Path path) {
        CollectionFile file = CollectionFile.open(path);
        Cursor cursor = new Cursor(file, screen);
        cursor.refresh();
        Optional<Line> first = cursor.moveTo(0);
        if (first.isEmpty()) {
            screen.warn(path + " holds no puzzles."
                    + (file.damaged() > 0
                            ? " A collection has one whole record on each line, as generate --out writes them."
                            : ""));
            return false;
        }
        boolean wasKeeping = open != null && keeper.inUse(open.file()).isPresent();
        open = cursor;
        screen.show("Opened " + path + ": " + Text.count(file.size(), "puzzle")
                + (file.damaged() == 0 ? "" : ", and " + Text.count(file.damaged(), "damaged line") + " left in place")
                + "."
                + (file.isSkimmed()
                        ? "\nIt is large, so each line is read in full when you reach it, or by check."
                        : ""));
        if (wasKeeping) {
            kept();
        }
        show(first.get());
        return true;
    }

    /** Such as {@code 3/40}. */
    String place() {
        return open == null || open.position() >= open.file().size()
                ? ""
                : (open.position() + 1) + "/" + open.file().size();
    }

    void catchUp() {
        if (open != null) {
            open.refresh();
        }
    }

    void step(int by) {
        Cursor cursor = cursor();
        // If this puzzle has gone, the next one is already in its place.
        boolean stands = cursor.refresh();
        int wanted = cursor.position() + (stands || by < 0 ? by : 0);
        if (stands && (wanted < 0 || wanted >= cursor.file().size())) {
            screen.show("This is the " + (by < 0 ? "first" : "last") + " puzzle.");
        } else {
            moveTo(wanted);
        }
    }

    void go(Order order) {
        moveTo(order.number(0, filled().file().size()) - 1);
    }

    void showAgain() {
        moveTo(filled().position());
    }

    void answer() {
        print(cursor().current(), pages::answer);
    }

    void afresh(Order order) {
        int count = order.has(0) ? order.number(0, MOST_COUNT) : USUAL_COUNT;
        print(cursor().current(), record -> pages.afresh(record, count));
    }

    void simulate() {
        print(cursor().current(), pages::simulation);
    }

    void info() {
        Line line = cursor().current();
        screen.show(heading(line) + ", on line " + line.number() + " of "
                + cursor().file().path());
        print(line, pages::info);
    }

    void list(Order order) {
        Cursor cursor = filled();
        new Listing(screen, pages, cursor, keeper.keptIds(cursor.file())).print(order);
    }

    void keep(@Nullable Path collection) {
        keeper.keep(cursor().current(), cursor().file(), collection);
    }

    /** Whether unkeep would delete from the open file. */
    boolean prunes() {
        return keeper.prunes(cursor().file());
    }

    void unkeep() {
        Cursor cursor = cursor();
        boolean pruning = prunes();
        Line line = cursor.current();
        // Copies of this puzzle go with it, and those ahead of it move its place up.
        long before = cursor.file().ids().stream()
                .limit(cursor.position())
                .filter(id -> !id.equals(line.record().id()))
                .count();
        keeper.unkeep(line, cursor.file());
        if (pruning) {
            cursor.moveTo((int) before).ifPresent(this::show);
        }
    }

    void kept() {
        screen.show(keeper.report(open == null ? null : open.file()));
    }

    void check() {
        cursor().check();
    }

    private void moveTo(int position) {
        cursor().moveTo(position).ifPresentOrElse(this::show, () -> screen.show(noPuzzles()));
    }

    private void show(Line line) {
        screen.show("\n" + heading(line));
        print(line, pages::question);
    }

    private String heading(Line line) {
        Cursor cursor = cursor();
        return "Puzzle " + (cursor.position() + 1) + " of " + cursor.file().size()
                + (keeper.keptIds(cursor.file()).contains(line.record().id()) ? " (kept)" : "");
    }

    /** A record that its kind can't read stays in the browser, where it can be deleted. */
    private void print(Line line, Function<PuzzleRecord, String> page) {
        String text;
        try {
            text = page.apply(line.record());
        } catch (RuntimeException e) {
            screen.warn(cursor().file().path() + ", line " + line.number() + ": the record can't be read: "
                    + (e instanceof BadInputException ? e.getMessage() : "its parts don't fit together"));
            return;
        }
        screen.show(text);
    }

    private Cursor filled() {
        Cursor cursor = cursor();
        cursor.refresh();
        if (cursor.file().size() == 0) {
            throw Order.slip(noPuzzles());
        }
        return cursor;
    }

    private String noPuzzles() {
        return cursor().file().path() + " holds no puzzles";
    }

    private Cursor cursor() {
        if (open == null) {
            throw Order.slip("no file is open; type open FILE");
        }
        return open;
    }
}
