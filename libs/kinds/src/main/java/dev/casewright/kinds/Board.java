package dev.casewright.kinds;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Collections;
import java.util.SortedMap;
import java.util.TreeMap;

/** What a player has put down, as entries that only the kind reads. Keys are sorted, so equal boards read alike. */
public record Board(SortedMap<String, ObjectNode> entries) {
    public static final Board EMPTY = new Board(new TreeMap<>());

    public Board {
        entries = Collections.unmodifiableSortedMap(new TreeMap<>(entries));
    }

    public Board apply(Edit edit) {
        SortedMap<String, ObjectNode> next = new TreeMap<>(entries);
        for (Edit.Change change : edit.changes()) {
            next.compute(change.key(), (key, old) -> change.after());
        }
        return new Board(next);
    }
}
