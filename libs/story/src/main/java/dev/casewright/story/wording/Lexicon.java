package dev.casewright.story.wording;

import dev.casewright.input.BadInputException;
import dev.casewright.input.Names;
import dev.casewright.logic.generate.Hallmark;
import dev.casewright.logic.puzzle.Attribute;
import dev.casewright.logic.puzzle.Clue;
import dev.casewright.logic.puzzle.Item;
import dev.casewright.logic.puzzle.Mark;
import dev.casewright.logic.puzzle.Puzzle;
import dev.casewright.logic.puzzle.Statement;
import dev.casewright.mystery.casefile.CaseRecord;
import dev.casewright.story.text.Prose;
import dev.casewright.story.theme.Diction;
import dev.casewright.story.theme.Theme;
import dev.casewright.story.theme.Vocabulary;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A theme's words for the items of one named puzzle. Each thread needs its own. */
public final class Lexicon {
    private static final int LONGEST_GAP = 24;

    private final Diction diction;
    private final Puzzle puzzle;
    private final boolean liar;
    private final List<Clue> echoed;
    private final Map<Item, Vocabulary.Words> words = new HashMap<>();
    private final Map<String, List<Filling>> fillings = new HashMap<>();

    /** For a case in which nobody lies. */
    public Lexicon(Diction diction, Puzzle puzzle) {
        this(diction, puzzle, false);
    }

    public Lexicon(Diction diction, Puzzle puzzle, boolean liar) {
        this(diction, puzzle, liar, List.of());
    }

    private Lexicon(Diction diction, Puzzle puzzle, boolean liar, List<Clue> echoed) {
        this.echoed = echoed;
        this.liar = liar;
        this.diction = diction;
        this.puzzle = puzzle;
    }

    /** The same words, for a case that tells the clues at these positions as echoes. */
    public Lexicon withEchoes(List<Integer> clues) {
        return new Lexicon(
                diction, puzzle, liar, clues.stream().map(puzzle.clues()::get).toList());
    }

    List<Clue> echoed() {
        return echoed;
    }

    /** Words that can stand in a slot, and what they then say. */
    record Filling(String text, Facts facts) {}

    public Diction diction() {
        return diction;
    }

    public Puzzle puzzle() {
        return puzzle;
    }

    public boolean hasLiar() {
        return liar;
    }

    /** The clue at this position as a sworn statement, if it is one. */
    public Optional<Statement> statementAt(int clue) {
        return statementIn(puzzle.clues().get(clue));
    }

    /** Where nobody lies, a clue that has a statement's form has it by chance. */
    Optional<Statement> statementIn(Clue clue) {
        return liar ? Statement.of(puzzle, clue) : Optional.empty();
    }

    /** "Dr Ames", or "the guest in the attic". */
    public String who(Item item) {
        if (!isSuspect(item)) {
            return words(item).who();
        }
        String name = puzzle.nameOf(item);
        return diction.called().getOrDefault(name, name);
    }

    /** "was in the attic", for any item but a suspect. */
    public String does(Item item) {
        return words(item).does();
    }

    /** A cell of the grid in the plainest words, as a clause. */
    public String clause(Mark mark) {
        return who(mark.a()) + " " + predicate(mark);
    }

    /** What a cell says of its first item. */
    public String predicate(Mark mark) {
        return mark.together() ? does(mark.b()) : words(mark.b()).doesNot();
    }

    public Vocabulary vocabulary(int category) {
        return diction.vocabulary(puzzle.categories().get(category).name());
    }

    /** The attributes that any of these clues speaks of, in the puzzle's order. */
    public List<Attribute> attributesIn(List<Clue> clues) {
        return attributes()
                .filter(attribute -> clues.stream().anyMatch(clue -> uses(clue, attribute)))
                .toList();
    }

    public Theme.Axis axis(Attribute attribute) {
        return diction.axis(
                diction.isAuthors()
                        ? Diction.axisName(
                                puzzle.categories().get(attribute.category()).name(), attribute.name())
                        : attribute.name());
    }

    /** What the plot's list for a category is called: "list of secrets", or "luggage list". */
    public String listOf(int category) {
        return category == CaseRecord.SUSPECTS
                ? "list of suspects"
                : diction.isAuthors() ? vocabulary(category).noun() + " list" : "list of secrets";
    }

    /** Whether the grid holds the motive, which in an author's puzzle it may not. */
    public boolean hasMotives() {
        return CaseRecord.isMotive(puzzle.categories().get(CaseRecord.SECRETS));
    }

    /** Whether some files are withheld, in which case alone the secrets have a valence. */
    public boolean isStaged() {
        return !diction.isAuthors()
                && puzzle.categories().get(CaseRecord.SECRETS).attributes().containsKey(Hallmark.VALENCE.label());
    }

    /** The attributes that the plot lists. A staged case lists all, or the choice would tell of its withheld clues. */
    public List<Attribute> attributesShown() {
        return isStaged() ? attributes().toList() : attributesIn(puzzle.clues());
    }

    public Vocabulary.Secret secret(Item item) {
        String name = puzzle.nameOf(item);
        return vocabulary(CaseRecord.SECRETS)
                .secret(name)
                .orElseThrow(() -> new BadInputException("theme", "has no secret " + Names.quote(name)));
    }

    /** "dreads prison", for an item of the attribute's category. */
    public String trait(Attribute attribute, Item item) {
        return axis(attribute)
                .having(puzzle.column(attribute).get(item.index()))
                .get(0);
    }

    List<Item> items() {
        return categories()
                .flatMap(category -> puzzle.itemsOf(category).stream())
                .toList();
    }

    List<Filling> fillings(String slot) {
        return fillings.computeIfAbsent(slot, unused -> offer(slot).toList());
    }

    private Stream<Filling> offer(String slot) {
        return switch (slot) {
            case "same" -> comparisons(Theme.Axis::same);
            case "sameAs" -> comparisons(Theme.Axis::sameAs);
            case "differ" -> comparisons(Theme.Axis::differ);
            case "differsFrom" -> comparisons(Theme.Axis::differsFrom);
            case "has" -> attributes().flatMap(this::traits);
            case "verb" ->
                ordered()
                        .map(in -> new Filling(
                                Objects.requireNonNull(vocabulary(in).verb()), Facts.of(Facts.IN, in)));
            case "gap" -> ordered().flatMap(this::gaps);
            case "scale" -> categories().flatMap(this::scale);
            case "amount" -> amountsUsed().mapToObj(by -> new Filling(Integer.toString(by), Facts.of(Facts.BY, by)));
            default -> items().stream().flatMap(item -> forms(item, slot.substring(0, 1), slot.substring(1)));
        };
    }

    private Stream<Filling> forms(Item item, String letter, String form) {
        Facts named = Facts.of(letter, item);
        if (form.isEmpty() || (form.equals(".name") && isSuspect(item))) {
            return Stream.of(new Filling(who(item), named));
        }
        if (isSuspect(item) || form.equals(".name")) {
            return Stream.empty();
        }
        Filling does = new Filling(does(item), named.with(Facts.denied(letter), false));
        Filling doesNot = new Filling(words(item).doesNot(), named.with(Facts.denied(letter), true));
        Stream<String> verb = Stream.ofNullable(vocabulary(item.category()).verb());
        return switch (form) {
            case ".whoever" -> Stream.of(new Filling("whoever " + does.text(), does.facts()));
            case ".does" -> Stream.of(does);
            case ".doesNot" -> Stream.of(doesNot);
            case ".holds" -> Stream.of(does, doesNot);
            case ".verb" -> verb.map(text -> new Filling(text, does.facts()));
            case ".rest" -> verb.map(text -> new Filling(does.text().substring(text.length() + 1), does.facts()));
            default -> throw new IllegalArgumentException("no slot " + letter + form);
        };
    }

    private Stream<Filling> comparisons(Function<Theme.Axis, List<String>> predicates) {
        return attributes()
                .flatMap(attribute -> predicates.apply(axis(attribute)).stream()
                        .map(text -> new Filling(text, Facts.of(Facts.ATTRIBUTE, attribute))));
    }

    private Stream<Filling> traits(Attribute attribute) {
        return puzzle.column(attribute).stream()
                .distinct()
                .flatMap(value -> axis(attribute).having(value).stream()
                        .map(text -> new Filling(
                                text, Facts.of(Facts.ATTRIBUTE, attribute).with(Facts.VALUE, value))));
    }

    private Stream<Filling> gaps(int in) {
        List<String> unit = vocabulary(in).unit();
        return IntStream.concat(IntStream.rangeClosed(0, LONGEST_GAP), amountsUsed())
                .distinct()
                .mapToObj(by -> new Filling(
                        Prose.number(by) + " " + unit.get(by == 1 ? 0 : 1),
                        Facts.of(Facts.IN, in).with(Facts.BY, by)));
    }

    private Stream<Filling> scale(int in) {
        return puzzle.categories().get(in).isOrdered()
                ? Stream.ofNullable(vocabulary(in).scale()).map(text -> new Filling(text, Facts.of(Facts.IN, in)))
                : Stream.empty();
    }

    private IntStream amountsUsed() {
        return puzzle.clues().stream().flatMapToInt(Lexicon::amounts).distinct();
    }

    private static IntStream amounts(Clue clue) {
        if (clue instanceof Clue.Compound compound) {
            return compound.parts().stream().flatMapToInt(Lexicon::amounts);
        } else if (clue instanceof Clue.Offset offset) {
            return IntStream.of(Math.abs(offset.by()));
        }
        return clue instanceof Clue.Apart apart ? IntStream.of(apart.by()) : IntStream.empty();
    }

    private Vocabulary.Words words(Item item) {
        return words.computeIfAbsent(item, unused -> vocabulary(item.category()).words(puzzle.nameOf(item)));
    }

    private Stream<Integer> categories() {
        return IntStream.range(0, puzzle.categories().size()).boxed();
    }

    private Stream<Integer> ordered() {
        return categories()
                .filter(category -> puzzle.categories().get(category).isOrdered()
                        && !vocabulary(category).unit().isEmpty());
    }

    private Stream<Attribute> attributes() {
        return categories()
                .flatMap(category -> puzzle.categories().get(category).attributes().keySet().stream()
                        // A valence decides a stance, and no clue speaks of it.
                        .filter(name -> diction.isAuthors() || !name.equals(Hallmark.VALENCE.label()))
                        .map(name -> new Attribute(category, name)));
    }

    private static boolean isSuspect(Item item) {
        return item.category() == CaseRecord.SUSPECTS;
    }

    private static boolean uses(Clue clue, Attribute attribute) {
        return (clue instanceof Clue.AttrEq same && same.attr().equals(attribute))
                || (clue instanceof Clue.AttrNe differ && differ.attr().equals(attribute))
                || (clue instanceof Clue.Has has && has.attr().equals(attribute))
                || (clue instanceof Clue.Compound compound
                        && compound.parts().stream().anyMatch(part -> uses(part, attribute)));
    }
}
