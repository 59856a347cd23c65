package dev.casewright.cli.browse;

import dev.casewright.catalog.CollectionFile;
import dev.casewright.catalog.Records.Line;
import dev.casewright.cli.console.Text;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The rules for keeping. A named collection stays in use, and a derived one belongs to the file that gave its name. */
final class Keeper {
    private static final Pattern KEPT = Pattern.compile("(.*)-kept([1-9]\\d{0,8})?", Pattern.DOTALL);

    private final Screen screen;
    private final List<Derived> derived = new ArrayList<>();
    private @Nullable CollectionFile named;

    Keeper(Screen screen) {
        this.screen = screen;
    }

    /** {@code a.jsonl} gives {@code a-kept.jsonl}, that gives {@code a-kept2.jsonl}, and so on. */
    static Path beside(Path open) {
        String name = String.valueOf(open.getFileName());
        int dot = name.lastIndexOf('.') > 0 ? name.lastIndexOf('.') : name.length();
        Matcher kept = KEPT.matcher(name.substring(0, dot));
        String stem = kept.matches()
                ? kept.group(1) + "-kept" + (kept.group(2) == null ? 2 : Integer.parseInt(kept.group(2)) + 1)
                : name.substring(0, dot) + "-kept";
        return open.resolveSibling(stem + name.substring(dot));
    }

    Optional<CollectionFile> inUse(CollectionFile open) {
        return Optional.ofNullable(named)
                .or(() -> derived.stream()
                        .filter(one -> open.isAt(one.source()))
                        .map(Derived::collection)
                        .findFirst());
    }

    Set<String> keptIds(CollectionFile open) {
        return new HashSet<>(
                inUse(open).filter(Keeper::catchUp).map(CollectionFile::ids).orElse(List.of()));
    }

    /** A keep that fails leaves the collection in use as it was. */
    void keep(Line line, CollectionFile open, @Nullable Path given) {
        Optional<CollectionFile> before = inUse(open);
        CollectionFile target = given == null
                ? before.orElseGet(() -> CollectionFile.at(beside(open.path())))
                : before.filter(one -> one.path().equals(given)).orElseGet(() -> CollectionFile.at(given));
        if (open.isAt(target.path())) {
            throw Order.slip(
                    "can't keep into " + target.path() + ": it is the open file; name another, with keep FILE");
        }
        boolean added = target.add(line);
        if (given != null) {
            named = target;
        } else if (before.isEmpty()) {
            derived.add(new Derived(open.path(), target));
        }
        screen.show((added ? "Kept in " : "Already kept in ") + holding(target));
        if (!before.equals(Optional.of(target))) {
            target.firstDamage().forEach(damage -> screen.warn(target.path() + ", " + damage.message()));
        }
    }

    /** Whether unkeep would delete from the open file. */
    boolean prunes(CollectionFile open) {
        return inUse(open).map(collection -> open.isAt(collection.path())).orElse(true);
    }

    void unkeep(Line line, CollectionFile open) {
        boolean pruning = prunes(open);
        CollectionFile target = pruning ? open : inUse(open).orElseThrow();
        int removed = Files.exists(target.path()) ? target.remove(line.record().id()) : 0;
        String done =
                removed == 0 ? "This puzzle is not in " : pruning ? "Removed from the open file " : "Removed from ";
        screen.show(done + holding(target) + (removed > 1 ? " It was there " + removed + " times." : ""));
    }

    String report(@Nullable CollectionFile open) {
        return (open == null ? Optional.ofNullable(named) : inUse(open))
                .map(collection -> "Keeping in " + holding(collection))
                .orElseGet(() -> "No collection is in use"
                        + (open == null
                                ? "."
                                : ": keep would use " + beside(open.path()) + ", and unkeep deletes from " + open.path()
                                        + "."));
    }

    private static String holding(CollectionFile collection) {
        return collection.path() + ", which holds " + Text.count(catchUp(collection) ? collection.size() : 0, "puzzle")
                + ".";
    }

    /** False if somebody has deleted the collection, which the next keep will make again. */
    private static boolean catchUp(CollectionFile collection) {
        boolean exists = Files.exists(collection.path());
        if (exists) {
            collection.refresh();
        }
        return exists;
    }

    private record Derived(Path source, CollectionFile collection) {}
}
