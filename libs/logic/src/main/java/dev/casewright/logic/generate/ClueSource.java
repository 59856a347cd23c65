package dev.casewright.logic.generate;

import dev.casewright.logic.grid.Grid;
import dev.casewright.logic.grid.RuleCompiler;
import dev.casewright.logic.puzzle.Attribute;
import dev.casewright.logic.puzzle.Clue;
import dev.casewright.logic.puzzle.Item;
import dev.casewright.logic.puzzle.Op;
import dev.casewright.logic.puzzle.Puzzle;
import dev.casewright.logic.random.Dice;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Draws clues that are true of a solution, each about a line that the player has not yet settled. */
final class ClueSource {
    private final Puzzle cast;
    private final RuleCompiler compiler;
    private final Grid truth;
    private final Grid known;
    private final Dice dice;
    private final boolean noDirect;
    private final List<Attribute> attributes;
    private final Item[] items;
    private final int[] openLines;
    private int openLineCount;
    private final int scope;
    private final @Nullable Item liarsSign;

    /** Clues name only the categories in {@code scope}. {@code known} is the player's grid, which the caller changes. */
    ClueSource(Workshop shop, Grid known, int scope, @Nullable Item liarsSign) {
        this.liarsSign = liarsSign;
        this.known = known;
        this.scope = scope;
        cast = shop.cast();
        compiler = shop.compiler();
        truth = shop.truth();
        dice = shop.dice();
        noDirect = shop.spec().noDirect();
        attributes = new ArrayList<>();
        shop.spec().attrs().forEach(axis -> attributes.add(new Attribute(Cast.SECRET, axis.label())));
        items = new Item[truth.items()];
        Arrays.setAll(items, truth::item);
        openLines = new int[items.length * truth.categories()];
    }

    /** Looks again for open lines, and says whether there are any. */
    boolean aim() {
        openLineCount = 0;
        for (int item = 0; item < items.length; item++) {
            for (int left = isInScope(truth.categoryOf(item)) ? scope : 0; left != 0; left &= left - 1) {
                int category = Integer.numberOfTrailingZeros(left);
                if (!Grid.isSingle(known.line(item, category))) {
                    openLines[openLineCount++] = item << 4 | category;
                }
            }
        }
        return openLineCount > 0;
    }

    /** Whether the categories in scope allow the operator at all. */
    boolean allows(Op op) {
        return switch (op) {
            case HAS, ATTR_EQ, ATTR_NE -> isInScope(Cast.SECRET);
            case BEFORE, OFFSET, APART -> isInScope(Cast.HOUR);
            default -> true;
        };
    }

    /** A clue with an allowed operator, or null if the line that was drawn doesn't suit it. */
    @Nullable
    Clue draw(Op op) {
        int line = openLines[dice.below(openLineCount)];
        int subject = line >> 4;
        int category = line & 15;
        return switch (op) {
            case IS -> is(subject, partner(subject, category));
            case NOT -> not(subject, wrongPartner(subject, category));
            case HAS -> has(outside(Cast.SECRET, subject, category));
            case ATTR_EQ, ATTR_NE -> alike(op, outside(Cast.SECRET, subject, category));
            case BEFORE, OFFSET, APART -> ordered(op, outside(Cast.HOUR, subject, category));
            case DISTINCT -> distinct(subject, wrongPartner(subject, category));
            case PAIRS -> pairs(subject, category);
            case EITHER, EXACTLY_ONE -> alternatives(op, subject, category);
            case NONE -> none(subject, category);
            case ALL -> all(subject, category);
            case IF_THEN -> conditional(subject, category);
        };
    }

    private @Nullable Clue has(int subject) {
        Attribute attribute = dice.pick(attributes);
        String value = fact(subject, attribute);
        List<String> column = cast.column(attribute);
        // A value that only one secret has would make this an `is` in disguise.
        return column.indexOf(value) == column.lastIndexOf(value)
                ? null
                : new Clue.Has(items[subject], attribute, value);
    }

    private @Nullable Clue alike(Op op, int subject) {
        Attribute attribute = dice.pick(attributes);
        int secret = partner(subject, Cast.SECRET);
        int alike = compiler.alikeTable(attribute)[items[secret].index()];
        int secrets = (op == Op.ATTR_EQ ? alike : truth.fullLine() & ~alike) & ~truth.bitOf(secret);
        if (secrets == 0) {
            return null;
        }
        int other = partner(Cast.SECRET * truth.size() + anyBit(secrets), truth.categoryOf(subject));
        Item a = items[Math.min(subject, other)];
        Item b = items[Math.max(subject, other)];
        return op == Op.ATTR_EQ ? new Clue.AttrEq(a, b, attribute) : new Clue.AttrNe(a, b, attribute);
    }

    private Clue ordered(Op op, int subject) {
        int other = partner(sibling(subject), anyBit(scope & ~(1 << Cast.HOUR)));
        int gap = partner(other, Cast.HOUR) - partner(subject, Cast.HOUR);
        Item early = items[gap > 0 ? subject : other];
        Item late = items[gap > 0 ? other : subject];
        return switch (op) {
            case BEFORE -> new Clue.Before(early, late, Cast.HOUR);
            case OFFSET -> new Clue.Offset(early, late, Cast.HOUR, Math.abs(gap));
            default ->
                new Clue.Apart(
                        items[Math.min(subject, other)], items[Math.max(subject, other)], Cast.HOUR, Math.abs(gap));
        };
    }

    private @Nullable Clue distinct(int one, int two) {
        int three = anyItem();
        if (truth.isPossible(one, three) || truth.isPossible(two, three)) {
            return null;
        }
        int[] sorted = {one, two, three};
        Arrays.sort(sorted);
        return new Clue.Distinct(List.of(items[sorted[0]], items[sorted[1]], items[sorted[2]]));
    }

    // Both lists are sorted, so that their order doesn't say who goes with what.
    private Clue pairs(int subject, int category) {
        int other = sibling(subject);
        List<Item> own = sorted(subject, other);
        List<Item> with = sorted(partner(subject, category), partner(other, category));
        return subject < category * truth.size() ? new Clue.Pairs(own, with) : new Clue.Pairs(with, own);
    }

    private @Nullable Clue alternatives(Op op, int subject, int category) {
        int right = partner(subject, category);
        int from = dice.below(3) > 0 ? subject : anyItem();
        // "One or the other but not both" reads oddly where both couldn't hold anyway.
        int to = from == subject && op == Op.EITHER && dice.below(3) > 0 ? sibling(right) : anyStranger(from);
        if (isSameCell(subject, right, from, to) || (op == Op.EXACTLY_ONE && truth.isPossible(from, to))) {
            return null;
        }
        List<Clue> parts = inAnyOrder(is(subject, right), is(from, to));
        if (op == Op.EITHER) {
            return new Clue.Either(parts);
        }
        // Only a sworn statement may have the form of one.
        return ((Clue.Is) parts.get(1)).b().equals(liarsSign) ? null : new Clue.ExactlyOne(parts);
    }

    private @Nullable Clue none(int subject, int category) {
        int wrong = wrongPartner(subject, category);
        int other = anyStranger(subject);
        return other == wrong || truth.isPossible(subject, other)
                ? null
                : new Clue.None(inAnyOrder(is(subject, wrong), is(subject, other)));
    }

    private @Nullable Clue all(int subject, int category) {
        int wrong = wrongPartner(subject, category);
        int from = anyItem();
        int to = anyStranger(from);
        if (sharesAnItem(subject, wrong, from, to) || (noDirect && truth.isPossible(from, to))) {
            return null;
        }
        return new Clue.All(inAnyOrder(not(subject, wrong), fact(from, to, true)));
    }

    /** Half lead from a true premise to the line, and half rule out a cell of the line by a false consequence. */
    private @Nullable Clue conditional(int subject, int category) {
        boolean forwards = dice.flip();
        int target = forwards && dice.flip() ? partner(subject, category) : wrongPartner(subject, category);
        int from = anyItem();
        int to = anyStranger(from);
        to = forwards ? partner(from, truth.categoryOf(to)) : to;
        if (sharesAnItem(subject, target, from, to)) {
            return null;
        }
        return forwards
                ? new Clue.IfThen(is(from, to), fact(subject, target, true))
                : new Clue.IfThen(is(subject, target), fact(from, to, false));
    }

    /** A true, or a false, statement about one cell. */
    private Clue fact(int item, int other, boolean isTrue) {
        return truth.isPossible(item, other) == isTrue ? is(item, other) : not(item, other);
    }

    private String fact(int item, Attribute attribute) {
        return cast.column(attribute).get(items[partner(item, Cast.SECRET)].index());
    }

    private Clue is(int item, int other) {
        return new Clue.Is(items[Math.min(item, other)], items[Math.max(item, other)]);
    }

    private Clue not(int item, int other) {
        return new Clue.Not(items[Math.min(item, other)], items[Math.max(item, other)]);
    }

    private List<Item> sorted(int item, int other) {
        return List.of(items[Math.min(item, other)], items[Math.max(item, other)]);
    }

    private List<Clue> inAnyOrder(Clue one, Clue two) {
        return dice.flip() ? List.of(one, two) : List.of(two, one);
    }

    private static boolean isSameCell(int a, int b, int c, int d) {
        return (a == c && b == d) || (a == d && b == c);
    }

    private static boolean sharesAnItem(int a, int b, int c, int d) {
        return a == c || a == d || b == c || b == d;
    }

    /** The line's item or, if that is of the category that a clue will compare by, its partner. */
    private int outside(int compared, int subject, int category) {
        return truth.categoryOf(subject) == compared ? partner(subject, category) : subject;
    }

    private boolean isInScope(int category) {
        return (scope >> category & 1) != 0;
    }

    private int partner(int item, int category) {
        return truth.firstOf(category, truth.line(item, category));
    }

    /** A partner that the player still thinks possible. */
    private int wrongPartner(int item, int category) {
        return category * truth.size() + anyBit(known.line(item, category) & ~truth.line(item, category));
    }

    private int sibling(int item) {
        return truth.categoryOf(item) * truth.size() + anyBit(truth.fullLine() & ~truth.bitOf(item));
    }

    private int anyItem() {
        return anyBit(scope) * truth.size() + dice.below(truth.size());
    }

    /** An item of another category. */
    private int anyStranger(int item) {
        return anyBit(scope & ~(1 << truth.categoryOf(item))) * truth.size() + dice.below(truth.size());
    }

    private int anyBit(int mask) {
        int left = mask;
        for (int skip = dice.below(Integer.bitCount(mask)); skip > 0; skip--) {
            left &= left - 1;
        }
        return Integer.numberOfTrailingZeros(left);
    }
}
