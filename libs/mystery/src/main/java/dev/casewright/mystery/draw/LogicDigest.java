package dev.casewright.mystery.draw;

import dev.casewright.input.Sha256;
import dev.casewright.logic.puzzle.Attribute;
import dev.casewright.logic.puzzle.Clue;
import dev.casewright.logic.puzzle.Item;
import dev.casewright.logic.puzzle.Puzzle;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;

/** A case's id. It is the same under any names, in any order of clues, and whichever way round a clue is put. */
final class LogicDigest {
    private static final int BYTES = 16;

    private final Puzzle puzzle;

    private LogicDigest(Puzzle puzzle) {
        this.puzzle = puzzle;
    }

    static String of(Puzzle puzzle) {
        return Sha256.hex(new LogicDigest(puzzle).form(), BYTES);
    }

    private String form() {
        Item culprit = puzzle.culprit();
        return puzzle.size() + "x" + puzzle.categories().size() + (culprit == null ? "" : item(culprit))
                + unordered(puzzle.clues(), this::clue);
    }

    private String clue(Clue clue) {
        return clue.op().label()
                + switch (clue.op()) {
                    case IS, NOT, DISTINCT -> items(clue.mentions());
                    case ATTR_EQ -> items(clue.mentions()) + column(((Clue.AttrEq) clue).attr());
                    case ATTR_NE -> items(clue.mentions()) + column(((Clue.AttrNe) clue).attr());
                    case HAS -> has((Clue.Has) clue);
                    case BEFORE -> inOrder((Clue.Before) clue) + scale(((Clue.Before) clue).in());
                    case OFFSET ->
                        inOrder((Clue.Offset) clue) + scale(((Clue.Offset) clue).in()) + ((Clue.Offset) clue).by();
                    case APART -> items(clue.mentions()) + scale(((Clue.Apart) clue).in()) + ((Clue.Apart) clue).by();
                    case PAIRS ->
                        unordered(List.of(((Clue.Pairs) clue).items(), ((Clue.Pairs) clue).with()), LogicDigest::items);
                    case EITHER, EXACTLY_ONE, ALL, NONE -> unordered(((Clue.Compound) clue).parts(), this::clue);
                    case IF_THEN ->
                        "(" + clue(((Clue.IfThen) clue).condition()) + " " + clue(((Clue.IfThen) clue).consequence())
                                + ")";
                };
    }

    private String has(Clue.Has has) {
        return item(has.a()) + column(has.attr()) + puzzle.column(has.attr()).indexOf(has.value());
    }

    // A value stands as the first item that has it, which keeps what is alike and drops the words.
    private String column(Attribute attribute) {
        List<String> values = puzzle.column(attribute);
        StringBuilder form = new StringBuilder().append(attribute.category()).append('[');
        values.forEach(value -> form.append(values.indexOf(value)).append(' '));
        return form.append(']').toString();
    }

    private String scale(int category) {
        return category + puzzle.categories().get(category).values().toString();
    }

    private static String inOrder(Clue.Relation relation) {
        return item(relation.a()) + item(relation.b());
    }

    private static String items(List<Item> items) {
        return unordered(items, LogicDigest::item);
    }

    private static String item(Item item) {
        return "<" + item.category() + ":" + item.index() + ">";
    }

    private static <T> String unordered(List<T> members, Function<T, String> form) {
        String[] forms = new String[members.size()];
        Arrays.setAll(forms, i -> form.apply(members.get(i)));
        Arrays.sort(forms);
        return "(" + String.join(" ", forms) + ")";
    }
}
