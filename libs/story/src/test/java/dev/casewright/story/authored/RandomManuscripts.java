package dev.casewright.story.authored;

import dev.casewright.logic.budget.Budget;
import dev.casewright.logic.puzzle.Attribute;
import dev.casewright.logic.puzzle.Category;
import dev.casewright.logic.puzzle.Clue;
import dev.casewright.logic.puzzle.Item;
import dev.casewright.logic.puzzle.Op;
import dev.casewright.logic.puzzle.Puzzle;
import dev.casewright.logic.random.Dice;
import dev.casewright.logic.search.Solver;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Puzzles as authors might write them: any names and operators, with silly and spare clues left in. */
final class RandomManuscripts {
    private static final List<Category> POOL = List.of(
            plain("name", "Ann|Dr. Bo Li|Ashby|Zoë O'Neil|Tarrant"),
            plain("passengers", "al|李|Cy (senior)|Di, Jr.|$1"),
            plain("Job", "cook|vicar|the nanny|Nurse|spy"),
            plain("place", "library|St. Pancras|The Hague|attic|Ann's room"),
            plain("room", "library|study|hall|12|B"),
            plain("hat", "red|green|blue|black|white"),
            plain("colour", "red|green|blue|black|white"),
            plain("Secrets", "debt|an affair|forgery|<none>|A"),
            plain("film_title", "Alien: Covenant|Up|Who; What|\"Heat\"|Them!"),
            plain("witness", "Tibbs|Pym|Rook|Tuck|Wragg"),
            ordered("time", "11:15 pm|11:45 pm|midnight|1:05 am|2am", -45, -15, 0, 65, 120),
            ordered("hour", "10pm|8pm|9pm|7pm|6pm", 22, 20, 21, 19, 18),
            ordered("departure", "8:00|9:00|10:00|11:00|12:00", 1, 2, 3, 4, 5),
            ordered("day", "Monday|Tue|Friday|Saturday|Sunday", 1, 2, 5, 6, 7),
            ordered("age", "30|41|52|63|74", 30, 41, 52, 63, 74),
            ordered("rank", "first|second|third|fourth|fifth", 9, 7, 7, -2, 1_000_000_000),
            ordered("house", "1|2|3|4|5", 1, 2, 3, 4, 5));

    private final Dice dice;
    private final Puzzle grid;

    private RandomManuscripts(Dice dice) {
        this.dice = dice;
        int size = 2 + dice.below(3);
        grid = new Puzzle(
                dice.shuffled(POOL).stream()
                        .limit(2 + dice.below(3))
                        .map(category -> cut(category, size))
                        .toList(),
                List.of(),
                null);
    }

    static Puzzle number(int number) {
        return new RandomManuscripts(Dice.of("manuscripts", number, "puzzle")).write();
    }

    private Puzzle write() {
        List<Clue> clues = new ArrayList<>();
        while (true) {
            List<Clue> more = Stream.concat(clues.stream(), Stream.of(clue(0))).toList();
            int solutions =
                    Solver.solutions(grid.withClues(more), 2, Budget.UNLIMITED).size();
            if (solutions == 1) {
                return new Puzzle(grid.categories(), more, dice.flip() ? item() : null);
            }
            if (solutions > 1) {
                clues = more;
            }
        }
    }

    private Clue clue(int depth) {
        int in = dice.below(grid.categories().size());
        Category category = grid.categories().get(in);
        Op op = dice.pick(List.of(Op.values()));
        Attribute attribute =
                new Attribute(in, dice.pick(List.copyOf(category.attributes().keySet())));
        int from = category.isOrdered() ? dice.pick(category.values()) : 0;
        int gap = category.isOrdered() ? from - dice.pick(category.values()) : 0;
        boolean unfit = switch (op) {
            case BEFORE, OFFSET, APART -> !category.isOrdered();
            case EITHER, EXACTLY_ONE, ALL, NONE, IF_THEN -> depth > 1;
            default -> false;
        };
        return switch (unfit ? Op.IS : op) {
            case IS -> new Clue.Is(item(), item());
            case NOT -> new Clue.Not(item(), item());
            case ATTR_EQ -> new Clue.AttrEq(item(), item(), attribute);
            case ATTR_NE -> new Clue.AttrNe(item(), item(), attribute);
            case HAS -> new Clue.Has(item(), attribute, dice.pick(grid.column(attribute)));
            case BEFORE -> new Clue.Before(item(), item(), in);
            case OFFSET -> new Clue.Offset(item(), item(), in, gap);
            case APART -> new Clue.Apart(item(), item(), in, Math.abs(gap));
            case DISTINCT ->
                new Clue.Distinct(
                        Stream.generate(this::item).limit(2 + dice.below(3)).toList());
            case PAIRS -> new Clue.Pairs(List.of(item(), item()), List.of(item(), item()));
            case EITHER -> new Clue.Either(parts(depth));
            case EXACTLY_ONE -> new Clue.ExactlyOne(parts(depth));
            case ALL -> new Clue.All(parts(depth));
            case NONE -> new Clue.None(parts(depth));
            case IF_THEN -> new Clue.IfThen(clue(depth + 1), clue(depth + 1));
        };
    }

    private List<Clue> parts(int depth) {
        return Stream.generate(() -> clue(depth + 1)).limit(1 + dice.below(3)).toList();
    }

    private Item item() {
        return dice.pick(grid.itemsOf(dice.below(grid.categories().size())));
    }

    private Category cut(Category category, int size) {
        List<Integer> kept = dice.shuffled(List.of(0, 1, 2, 3, 4)).subList(0, size);
        List<String> column = kept.stream()
                .map(unused -> dice.pick(List.of("red", "blue", "true")))
                .toList();
        return new Category(
                category.name(),
                kept.stream().map(category.items()::get).toList(),
                Map.of(dice.pick(List.of("colour", "valence", "bearing")), column),
                category.isOrdered() ? kept.stream().map(category.values()::get).toList() : List.of());
    }

    private static Category plain(String name, String items) {
        return ordered(name, items);
    }

    private static Category ordered(String name, String items, Integer... values) {
        return new Category(name, List.of(items.split("\\|", -1)), Map.of(), List.of(values));
    }
}
