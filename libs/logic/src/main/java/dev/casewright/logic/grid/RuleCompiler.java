package dev.casewright.logic.grid;

import dev.casewright.logic.puzzle.Attribute;
import dev.casewright.logic.puzzle.Clue;
import dev.casewright.logic.puzzle.Item;
import dev.casewright.logic.puzzle.Op;
import dev.casewright.logic.puzzle.Puzzle;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Turns the clues over one set of categories into rules. */
public final class RuleCompiler {
    private final Puzzle puzzle;
    private final int size;
    private final Map<Gap, int[]> gapTables = new HashMap<>();
    private final Map<Attribute, int[]> alikeTables = new HashMap<>();

    public RuleCompiler(Puzzle puzzle) {
        this.puzzle = puzzle;
        size = puzzle.size();
    }

    public Rule compile(Clue clue) {
        return switch (clue.op()) {
            case IS, NOT -> cell((Clue.Relation) clue);
            case HAS -> {
                Clue.Has has = (Clue.Has) clue;
                yield new AmongRule(
                        number(has.a()), has.attr().category(), holders(puzzle.column(has.attr()), has.value()));
            }
            case ATTR_EQ -> alike((Clue.Relation) clue, ((Clue.AttrEq) clue).attr(), true);
            case ATTR_NE -> alike((Clue.Relation) clue, ((Clue.AttrNe) clue).attr(), false);
            case BEFORE -> gap((Clue.Relation) clue, ((Clue.Before) clue).in(), 0);
            case OFFSET -> gap((Clue.Relation) clue, ((Clue.Offset) clue).in(), ((Clue.Offset) clue).by());
            case APART -> gap((Clue.Relation) clue, ((Clue.Apart) clue).in(), ((Clue.Apart) clue).by());
            case DISTINCT -> distinct(clue.mentions());
            case PAIRS -> pairs(clue.mentions());
            case EITHER, EXACTLY_ONE, ALL, NONE, IF_THEN -> compound((Clue.Compound) clue);
        };
    }

    private Rule compound(Clue.Compound clue) {
        List<Clue> of = clue.parts();
        Rule[] parts = new Rule[of.size()];
        for (int i = 0; i < parts.length; i++) {
            parts[i] = compile(of.get(i));
        }
        return switch (clue.op()) {
            case ALL -> new AllRule(parts);
            case NONE -> noneOf(parts);
            case EITHER ->
                areTwoCells(parts)
                        ? pair(parts, CellPairRule.EITHER)
                        : noneOf(parts).negated();
            case EXACTLY_ONE -> areTwoCells(parts) ? pair(parts, CellPairRule.EXACTLY_ONE) : new OneRule(parts);
            default ->
                areTwoCells(parts)
                        ? pair(parts, CellPairRule.IF_THEN)
                        : new AllRule(parts[0], parts[1].negated()).negated();
        };
    }

    private static Rule noneOf(Rule[] parts) {
        Rule[] negated = new Rule[parts.length];
        Arrays.setAll(negated, i -> parts[i].negated());
        return new AllRule(negated);
    }

    private static boolean areTwoCells(Rule[] parts) {
        return parts.length == 2 && parts[0] instanceof CellRule && parts[1] instanceof CellRule;
    }

    private static Rule pair(Rule[] parts, int table) {
        return new CellPairRule((CellRule) parts[0], (CellRule) parts[1], table);
    }

    private Rule cell(Clue.Relation clue) {
        return new CellRule(clue.a(), clue.b(), size, clue.op() == Op.IS);
    }

    private Rule distinct(List<Item> items) {
        Rule[] parts = new Rule[items.size() * (items.size() - 1) / 2];
        int count = 0;
        for (int i = 0; i < items.size(); i++) {
            for (int j = 0; j < i; j++) {
                parts[count++] = new CellRule(items.get(j), items.get(i), size, false);
            }
        }
        return new AllRule(parts);
    }

    // Of the four cells, each side of the square has exactly one, so settling any of them settles the rest.
    private Rule pairs(List<Item> items) {
        CellRule ax = new CellRule(items.get(0), items.get(2), size, true);
        CellRule ay = new CellRule(items.get(0), items.get(3), size, true);
        CellRule bx = new CellRule(items.get(1), items.get(2), size, true);
        CellRule by = new CellRule(items.get(1), items.get(3), size, true);
        return new AllRule(
                new CellRule(items.get(0), items.get(1), size, false),
                new CellRule(items.get(2), items.get(3), size, false),
                new CellPairRule(ax, ay, CellPairRule.EXACTLY_ONE),
                new CellPairRule(bx, by, CellPairRule.EXACTLY_ONE),
                new CellPairRule(ax, bx, CellPairRule.EXACTLY_ONE),
                new CellPairRule(ay, by, CellPairRule.EXACTLY_ONE));
    }

    /** For each item of the attribute's category, the items that have the same value. Shared, so not to be changed. */
    public int[] alikeTable(Attribute attribute) {
        int[] table = alikeTables.get(attribute);
        if (table == null) {
            List<String> column = puzzle.column(attribute);
            table = new int[size];
            for (int i = 0; i < size; i++) {
                table[i] = holders(column, column.get(i));
            }
            alikeTables.put(attribute, table);
        }
        return table;
    }

    private Rule alike(Clue.Relation clue, Attribute attribute, boolean same) {
        return new RelationRule(number(clue.a()), number(clue.b()), attribute.category(), alikeTable(attribute), same);
    }

    private Rule gap(Clue.Relation clue, int category, int by) {
        int[] table = gapTables.computeIfAbsent(new Gap(clue.op(), category, by), this::tableOf);
        return new RelationRule(number(clue.a()), number(clue.b()), category, table, true);
    }

    private record Gap(Op op, int category, int by) {}

    private int[] tableOf(Gap wanted) {
        List<Integer> values = puzzle.categories().get(wanted.category()).values();
        Op op = wanted.op();
        int by = wanted.by();
        int[] table = new int[size];
        for (int i = 0; i < size; i++) {
            long from = values.get(i);
            for (int j = 0; j < size; j++) {
                long gap = values.get(j) - from;
                boolean holds = op == Op.BEFORE ? gap > 0 : op == Op.OFFSET ? gap == by : Math.abs(gap) == by;
                table[i] |= holds ? 1 << j : 0;
            }
        }
        return table;
    }

    private int holders(List<String> column, String value) {
        int holders = 0;
        for (int i = 0; i < size; i++) {
            holders |= column.get(i).equals(value) ? 1 << i : 0;
        }
        return holders;
    }

    private int number(Item item) {
        return item.category() * size + item.index();
    }
}
