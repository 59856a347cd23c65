package dev.casewright.mystery.confront;

import dev.casewright.logic.generate.Hallmark;
import dev.casewright.logic.puzzle.Item;
import dev.casewright.logic.puzzle.Puzzle;
import dev.casewright.mystery.casefile.CaseRecord;
import java.util.ArrayList;
import java.util.List;

/** The axes on which two secrets agree and differ. It only words a reaction, and never decides a match. */
public record Affinity(List<String> shared, List<String> different) {
    public Affinity {
        shared = List.copyOf(shared);
        different = List.copyOf(different);
    }

    public static Affinity between(Puzzle puzzle, Item one, Item other) {
        List<String> shared = new ArrayList<>();
        List<String> different = new ArrayList<>();
        (one.equals(other) ? shared : different).add(Hallmark.TRANSGRESSION.label());
        puzzle.categories()
                .get(CaseRecord.SECRETS)
                .attributes()
                .forEach((axis, column) ->
                        (column.get(one.index()).equals(column.get(other.index())) ? shared : different).add(axis));
        return new Affinity(shared, different);
    }

    public boolean isNearMiss() {
        return !shared.isEmpty() && !different.isEmpty();
    }
}
