package dev.casewright.logic.format;

import com.fasterxml.jackson.databind.JsonNode;
import dev.casewright.input.Field;
import dev.casewright.input.Names;
import dev.casewright.logic.puzzle.Attribute;
import dev.casewright.logic.puzzle.Category;
import dev.casewright.logic.puzzle.Clue;
import dev.casewright.logic.puzzle.Item;
import dev.casewright.logic.puzzle.Op;
import dev.casewright.logic.puzzle.Puzzle;
import dev.casewright.logic.puzzle.Solution;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;

/** Reads the documented puzzle format. Every fault is a {@link BadInputException} that names its place. */
public final class PuzzleReader {
    /** Clues and their parts in one puzzle. */
    private static final int MAX_PARTS = 50_000;

    private static final List<Op> OPS = List.of(Op.values());

    private final Puzzle grid;
    private final List<String> categoryNames;
    private final List<Attribute> attributes = new ArrayList<>();
    private final List<String> attributeNames = new ArrayList<>();
    // Folding a list of long names afresh for each of 50,000 parts would outlast any time limit.
    private final Map<List<String>, List<String>> keys = new HashMap<>();
    private int parts;

    private PuzzleReader(Puzzle grid) {
        this.grid = grid;
        this.categoryNames = grid.categories().stream().map(Category::name).toList();
        for (int category = 0; category < categoryNames.size(); category++) {
            for (String name : grid.categories().get(category).attributes().keySet()) {
                attributes.add(new Attribute(category, name));
                attributeNames.add(categoryNames.get(category) + "." + name);
            }
        }
    }

    public static Puzzle puzzle(JsonNode json) {
        return puzzle(Field.root(json));
    }

    public static Puzzle puzzle(Field field) {
        PuzzleReader reader =
                new PuzzleReader(new Puzzle(CategoryReader.read(field.get("categories")), List.of(), null));
        List<Clue> clues = reader.clues(field.get("clues").list(0, Puzzle.MAX_CLUES), 0);
        Field culprit = field.get("culprit");
        return new Puzzle(reader.grid.categories(), clues, culprit.isPresent() ? reader.item(culprit) : null);
    }

    /** An item written {@code category:item}. */
    public static Item item(Puzzle puzzle, Field field) {
        return new PuzzleReader(puzzle).item(field);
    }

    /** An item of a known category, written by its own name. */
    public static Item item(Puzzle puzzle, int category, Field field) {
        return new PuzzleReader(puzzle).itemNamed(category, CategoryReader.name(field), field);
    }

    public static Clue clue(Puzzle puzzle, Field field) {
        return new PuzzleReader(puzzle).clue(field, 0);
    }

    /** One row, from category name to item name, as an item of each category in order. */
    public static List<Item> row(Puzzle puzzle, Field field) {
        PuzzleReader reader = new PuzzleReader(puzzle);
        SortedMap<Integer, Item> items = new TreeMap<>();
        for (String name : field.memberNames()) {
            int category = reader.category(name, field);
            if (items.put(category, item(puzzle, category, field.get(name))) != null) {
                throw field.bad("names " + reader.categoryNames.get(category) + " twice");
            }
        }
        for (int category = 0; category < reader.categoryNames.size(); category++) {
            if (!items.containsKey(category)) {
                throw field.bad("has no " + reader.categoryNames.get(category));
            }
        }
        return List.copyOf(items.values());
    }

    /** Rows in any order, which between them use each item once. */
    public static Solution solution(Puzzle puzzle, Field field) {
        int size = puzzle.size();
        byte[] rows = new byte[size * puzzle.categories().size()];
        Set<Item> used = new HashSet<>();
        for (Field entry : field.list(size, size)) {
            List<Item> row = row(puzzle, entry);
            for (Item item : row) {
                if (!used.add(item)) {
                    throw entry.bad(Names.quote(puzzle.referenceTo(item)) + " is in an earlier row too");
                }
                rows[item.category() * size + item.index()] = (byte) row.get(0).index();
            }
        }
        return new Solution(size, rows);
    }

    private List<Clue> clues(List<Field> fields, int depth) {
        return fields.stream().map(field -> clue(field, depth)).toList();
    }

    private Clue clue(Field field, int depth) {
        if (depth > Puzzle.MAX_NESTING) {
            throw field.bad("is nested too deep; the limit is " + Puzzle.MAX_NESTING + " levels");
        }
        if (++parts > MAX_PARTS) {
            throw field.bad("the puzzle has too many clues and parts of clues; the limit is " + MAX_PARTS);
        }
        Op op = field.get("op").choice("operator", OPS, Op::label);
        field.allowOnly(fieldsOf(op));
        return switch (op) {
            case IS -> new Clue.Is(item(field.get("a")), item(field.get("b")));
            case NOT -> new Clue.Not(item(field.get("a")), item(field.get("b")));
            case ATTR_EQ -> new Clue.AttrEq(item(field.get("a")), item(field.get("b")), attribute(field.get("attr")));
            case ATTR_NE -> new Clue.AttrNe(item(field.get("a")), item(field.get("b")), attribute(field.get("attr")));
            case HAS -> has(field);
            case BEFORE -> new Clue.Before(item(field.get("a")), item(field.get("b")), ordered(field.get("in")));
            case OFFSET ->
                new Clue.Offset(
                        item(field.get("a")),
                        item(field.get("b")),
                        ordered(field.get("in")),
                        field.get("by").integer(-2 * CategoryReader.MAX_VALUE, 2 * CategoryReader.MAX_VALUE));
            case APART ->
                new Clue.Apart(
                        item(field.get("a")),
                        item(field.get("b")),
                        ordered(field.get("in")),
                        field.get("by").integer(0, 2 * CategoryReader.MAX_VALUE));
            case DISTINCT -> new Clue.Distinct(items(field.get("items").list(2, Puzzle.MAX_ITEMS)));
            case PAIRS ->
                new Clue.Pairs(
                        items(field.get("items").list(2, 2)),
                        items(field.get("with").list(2, 2)));
            case EITHER -> new Clue.Either(partsOf(field, depth));
            case EXACTLY_ONE -> new Clue.ExactlyOne(partsOf(field, depth));
            case ALL -> new Clue.All(partsOf(field, depth));
            case NONE -> new Clue.None(partsOf(field, depth));
            case IF_THEN -> new Clue.IfThen(clue(field.get("if"), depth + 1), clue(field.get("then"), depth + 1));
        };
    }

    // "id", "note" and "text" are the author's own, and are not read.
    private static List<String> fieldsOf(Op op) {
        return switch (op) {
            case IS, NOT -> List.of("op", "a", "b", "id", "note", "text");
            case ATTR_EQ, ATTR_NE -> List.of("op", "a", "b", "attr", "id", "note", "text");
            case HAS -> List.of("op", "a", "attr", "value", "id", "note", "text");
            case BEFORE -> List.of("op", "a", "b", "in", "id", "note", "text");
            case OFFSET, APART -> List.of("op", "a", "b", "in", "by", "id", "note", "text");
            case DISTINCT -> List.of("op", "items", "id", "note", "text");
            case PAIRS -> List.of("op", "items", "with", "id", "note", "text");
            case EITHER, EXACTLY_ONE, ALL, NONE -> List.of("op", "of", "id", "note", "text");
            case IF_THEN -> List.of("op", "if", "then", "id", "note", "text");
        };
    }

    private List<Clue> partsOf(Field compound, int depth) {
        return clues(compound.get("of").list(1, Puzzle.MAX_CLUES), depth + 1);
    }

    private Clue has(Field field) {
        Item item = item(field.get("a"));
        Attribute attribute = attribute(field.get("attr"));
        List<String> values = grid.column(attribute).stream().distinct().toList();
        Field value = field.get("value");
        return new Clue.Has(
                item,
                attribute,
                values.get(find("value", CategoryReader.name(value), " in " + attribute.name(), values, value)));
    }

    private List<Item> items(List<Field> fields) {
        return fields.stream().map(this::item).toList();
    }

    private Item item(Field field) {
        String text = field.text(2 * CategoryReader.MAX_NAME + 1);
        int colon = text.indexOf(':');
        if (colon < 0) {
            throw field.bad(Names.quote(text) + " has no category; write it as category:item, like "
                    + Names.quote(grid.referenceTo(new Item(0, 0))));
        }
        return itemNamed(category(text.substring(0, colon), field), text.substring(colon + 1), field);
    }

    private Item itemNamed(int category, String name, Field place) {
        Category within = grid.categories().get(category);
        return new Item(category, find("item", name, " in " + within.name(), within.items(), place));
    }

    private int category(String name, Field place) {
        return find("category", name, "", categoryNames, place);
    }

    private int ordered(Field field) {
        int category = category(CategoryReader.name(field), field);
        if (!grid.categories().get(category).isOrdered()) {
            throw field.bad(categoryNames.get(category) + " has no \"values\", so its items have no order");
        }
        return category;
    }

    // Names may hold dots themselves, so the whole text is matched rather than split.
    private Attribute attribute(Field field) {
        String text = field.text(2 * CategoryReader.MAX_NAME + 1);
        String written =
                indexOf(text, attributeNames) >= 0 ? text : Names.tidy(text).replaceAll(" ?\\. ?", ".");
        return attributes.get(find("attribute", written, "", attributeNames, field));
    }

    private int indexOf(String name, List<String> known) {
        int exact = known.indexOf(name);
        return exact >= 0
                ? exact
                : keys.computeIfAbsent(
                                known, names -> names.stream().map(Names::key).toList())
                        .indexOf(Names.key(name));
    }

    private int find(String what, String name, String where, List<String> known, Field place) {
        int index = indexOf(name, known);
        if (index < 0) {
            throw place.bad("no " + what + " " + Names.quote(name) + where + "; " + Names.advice(name, known));
        }
        return index;
    }
}
