package dev.casewright.kinds;

import dev.casewright.input.BadInputException;
import dev.casewright.input.Field;
import dev.casewright.input.Names;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Values kept under names that a player chose. Names that differ only in spaces or letter case are the same name.
 *
 * @param byName oldest first
 * @param <T> what is captured, which must not change: a {@link History}, or a reference to a stored one
 */
public record Snapshots<T>(Map<String, T> byName) {
    public static final int MOST = 50;
    public static final int LONGEST_NAME = 100;

    public Snapshots {
        byName = Collections.unmodifiableMap(new LinkedHashMap<>(byName));
    }

    public static <T> Snapshots<T> empty() {
        return new Snapshots<>(Map.of());
    }

    /** A name as it is kept, or {@link BadInputException} if it can't be one. */
    public static String name(Field typed) {
        String name = Names.tidy(typed.text(LONGEST_NAME));
        if (name.isEmpty()) {
            throw typed.bad("is blank; a snapshot needs a name");
        }
        return name;
    }

    public List<String> names() {
        return List.copyOf(byName.keySet());
    }

    /** A name in use is refused, so that no slip loses a snapshot. */
    public Snapshots<T> with(Field typed, T captured) {
        String name = name(typed);
        if (Names.indexOf(name, names()) >= 0) {
            throw new RefusedException(
                    "name-taken",
                    "There is already a snapshot named " + Names.quote(name) + ". Delete it, or choose another name.");
        }
        if (byName.size() >= MOST) {
            throw new RefusedException(
                    "too-many-snapshots", "A game keeps at most " + MOST + " snapshots. Delete one first.");
        }
        Map<String, T> more = new LinkedHashMap<>(byName);
        more.put(name, captured);
        return new Snapshots<>(more);
    }

    public T get(Field typed) {
        return entry(typed).getValue();
    }

    public Snapshots<T> without(Field typed) {
        Map<String, T> fewer = new LinkedHashMap<>(byName);
        fewer.remove(entry(typed).getKey());
        return new Snapshots<>(fewer);
    }

    private Map.Entry<String, T> entry(Field typed) {
        return typed.choice("snapshot", List.copyOf(byName.entrySet()), Map.Entry::getKey);
    }
}
