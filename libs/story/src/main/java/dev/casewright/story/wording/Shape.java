package dev.casewright.story.wording;

import dev.casewright.logic.puzzle.Attribute;
import dev.casewright.logic.puzzle.Clue;
import dev.casewright.logic.puzzle.Item;
import dev.casewright.logic.puzzle.Op;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A family of clues that share their phrasings. It takes such a clue apart into {@link Facts}, and puts it together.
 *
 * @param letters one for each item that the clue mentions, the same letter for the same item; none for the form that
 *     fits any clue of the operator
 * @param alike the letters whose items must be of one category
 */
record Shape(Op op, List<String> letters, List<String> alike, List<Phrasing> phrasings) {

    /** Empty unless the clue has this shape. */
    Optional<Facts> takeApart(Clue clue) {
        if (clue.op() != op) {
            return Optional.empty();
        }
        Facts facts = particulars(clue);
        if (letters.isEmpty()) {
            return Optional.of(facts);
        }
        List<Item> mentions = clue.mentions();
        if (mentions.size() != letters.size()) {
            return Optional.empty();
        }
        for (int i = 0; i < letters.size(); i++) {
            facts = facts.with(letters.get(i), mentions.get(i));
        }
        if (clue instanceof Clue.Compound compound) {
            for (int part = 0; part < letters.size() / 2; part++) {
                boolean denied =
                        part < compound.parts().size() && compound.parts().get(part) instanceof Clue.Not;
                facts = facts.with(Facts.denied(letters.get(2 * part + 1)), denied);
            }
        }
        return Optional.of(facts).filter(found -> putTogether(found).equals(Optional.of(clue)));
    }

    /** Empty where the items that must be alike are not. */
    Optional<Clue> putTogether(Facts facts) {
        long categories = alike.stream()
                .map(letter -> facts.get(letter, Item.class).category())
                .distinct()
                .count();
        return categories > 1 ? Optional.empty() : Optional.of(clue(facts));
    }

    private Clue clue(Facts facts) {
        List<Item> items =
                letters.stream().map(letter -> facts.get(letter, Item.class)).toList();
        return switch (op) {
            case IS -> new Clue.Is(items.get(0), items.get(1));
            case NOT -> new Clue.Not(items.get(0), items.get(1));
            case ATTR_EQ -> new Clue.AttrEq(items.get(0), items.get(1), facts.get(Facts.ATTRIBUTE, Attribute.class));
            case ATTR_NE -> new Clue.AttrNe(items.get(0), items.get(1), facts.get(Facts.ATTRIBUTE, Attribute.class));
            case HAS ->
                new Clue.Has(
                        items.get(0),
                        facts.get(Facts.ATTRIBUTE, Attribute.class),
                        facts.get(Facts.VALUE, String.class));
            case BEFORE -> new Clue.Before(items.get(0), items.get(1), facts.get(Facts.IN, Integer.class));
            case OFFSET ->
                new Clue.Offset(
                        items.get(0),
                        items.get(1),
                        facts.get(Facts.IN, Integer.class),
                        facts.get(Facts.BY, Integer.class));
            case APART ->
                new Clue.Apart(
                        items.get(0),
                        items.get(1),
                        facts.get(Facts.IN, Integer.class),
                        facts.get(Facts.BY, Integer.class));
            case DISTINCT -> new Clue.Distinct(letters.isEmpty() ? facts.list(Facts.ITEMS, Item.class) : items);
            case PAIRS -> new Clue.Pairs(items.subList(0, 2), items.subList(2, 4));
            case EITHER, EXACTLY_ONE, ALL, NONE, IF_THEN -> Symmetry.compound(op, parts(facts, items));
        };
    }

    private List<Clue> parts(Facts facts, List<Item> items) {
        if (letters.isEmpty()) {
            return op == Op.IF_THEN
                    ? List.of(facts.get(Facts.IF, Clue.class), facts.get(Facts.THEN, Clue.class))
                    : facts.list(Facts.PARTS, Clue.class);
        }
        List<Clue> parts = new ArrayList<>();
        for (int i = 0; i < items.size(); i += 2) {
            boolean denied = facts.get(Facts.denied(letters.get(i + 1)), Boolean.class);
            parts.add(
                    denied
                            ? new Clue.Not(items.get(i), items.get(i + 1))
                            : new Clue.Is(items.get(i), items.get(i + 1)));
        }
        return parts;
    }

    private static Facts particulars(Clue clue) {
        if (clue instanceof Clue.AttrEq same) {
            return Facts.of(Facts.ATTRIBUTE, same.attr());
        } else if (clue instanceof Clue.AttrNe differ) {
            return Facts.of(Facts.ATTRIBUTE, differ.attr());
        } else if (clue instanceof Clue.Has has) {
            return Facts.of(Facts.ATTRIBUTE, has.attr()).with(Facts.VALUE, has.value());
        } else if (clue instanceof Clue.Before before) {
            return Facts.of(Facts.IN, before.in());
        } else if (clue instanceof Clue.Offset offset) {
            return Facts.of(Facts.IN, offset.in()).with(Facts.BY, offset.by());
        } else if (clue instanceof Clue.Apart apart) {
            return Facts.of(Facts.IN, apart.in()).with(Facts.BY, apart.by());
        } else if (clue instanceof Clue.IfThen rule) {
            return Facts.of(Facts.IF, rule.condition()).with(Facts.THEN, rule.consequence());
        } else if (clue instanceof Clue.Compound compound) {
            return Facts.of(Facts.PARTS, compound.parts());
        }
        return Facts.of(Facts.ITEMS, clue.mentions());
    }
}
