package dev.casewright.cli.browse;

import dev.casewright.catalog.CollectionFile;
import dev.casewright.catalog.Records.Damage;
import dev.casewright.catalog.Records.Line;
import dev.casewright.cli.console.Text;
import java.util.List;
import java.util.Optional;

/** The open file and the puzzle that is being looked at. It stays on that puzzle while other runs change the file. */
final class Cursor {
    private final CollectionFile file;
    private final Screen screen;
    private int position;
    private String id = "";
    private int reported;
    private List<Damage> told = List.of();

    Cursor(CollectionFile file, Screen screen) {
        this.file = file;
        this.screen = screen;
    }

    CollectionFile file() {
        return file;
    }

    /** From 0. */
    int position() {
        return position;
    }

    /** Catches up with the file and reports any new damage. False if this puzzle is no longer there. */
    boolean refresh() {
        file.refresh();
        reportDamage();
        if (position < file.size() && file.id(position).equals(id)) {
            return true;
        }
        int found = file.ids().indexOf(id);
        position = found < 0 ? position : found;
        return found >= 0;
    }

    /** The puzzle that was last shown, and never another in its place: the caller may be about to delete it. */
    Line current() {
        Optional<Line> line = refresh() ? file.read(position) : Optional.empty();
        if (line.isEmpty()) {
            refresh();
            throw Order.slip(
                    file.size() == 0
                            ? file.path() + " holds no puzzles"
                            : "this puzzle is no longer in " + file.path() + "; s shows the one in its place");
        }
        return line.get();
    }

    /** Goes to a position, or else as near as it can. Lines that turn out damaged are passed over. */
    Optional<Line> moveTo(int wanted) {
        int step = wanted < position ? -1 : 0;
        for (int at = wanted; file.size() > 0; at += step) {
            at = Math.max(0, Math.min(at, file.size() - 1));
            Optional<Line> line = file.read(at);
            if (line.isPresent()) {
                position = at;
                id = file.id(at);
                return line;
            }
            file.refresh();
            reportDamage();
        }
        return Optional.empty();
    }

    void check() {
        file.check(this::report);
        reported = file.damaged();
        told = file.firstDamage();
        screen.show(file.path() + ": " + Text.count(file.size(), "puzzle") + ", "
                + Text.count(file.damaged(), "damaged line") + ".");
    }

    private void reportDamage() {
        List<Damage> first = file.firstDamage();
        if (file.damaged() > reported) {
            first.stream().filter(damage -> !told.contains(damage)).forEach(this::report);
            if (file.damaged() > first.size()) {
                screen.warn(file.path() + " has " + file.damaged() + " damaged lines in all.");
            }
        }
        reported = file.damaged();
        told = first;
    }

    private void report(Damage damage) {
        screen.warn(file.path() + ", " + damage.message());
    }
}
