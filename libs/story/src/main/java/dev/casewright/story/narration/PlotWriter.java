package dev.casewright.story.narration;

import dev.casewright.input.BadInputException;
import dev.casewright.logic.puzzle.Attribute;
import dev.casewright.logic.puzzle.Category;
import dev.casewright.logic.puzzle.Item;
import dev.casewright.logic.puzzle.Puzzle;
import dev.casewright.logic.random.Dice;
import dev.casewright.mystery.casefile.CaseRecord;
import dev.casewright.mystery.confront.Stance;
import dev.casewright.story.text.Legend;
import dev.casewright.story.text.Prose;
import dev.casewright.story.wording.Glossary;
import dev.casewright.story.wording.Lexicon;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;

/** Writes what a player needs before the first clue. The rules are in the engine's words, whatever the theme. */
final class PlotWriter {
    private final Lexicon lexicon;
    private final Scene scene;
    private final Puzzle puzzle;
    private final Item mark;

    PlotWriter(Lexicon lexicon, Scene scene) {
        this.lexicon = lexicon;
        this.scene = scene;
        puzzle = lexicon.puzzle();
        mark = Objects.requireNonNull(puzzle.culprit(), "a case has a culprit item");
    }

    String plot(Dice dice) {
        List<String> paragraphs = new ArrayList<>();
        // A model finds the opening, the death and the mark by their places in the plot.
        paragraphs.add(Prose.oneParagraph(scene.fill(dice.pick(scene.premise().openings()))));
        paragraphs.add(Prose.stopped(Prose.oneParagraph(death(dice))) + " " + rule(Rules.MARK));
        paragraphs.add(rule(Rules.MATCHING)
                + (lexicon.hasLiar() ? "\n\n" + rule(Rules.ONE_LIAR) : " " + rule(Rules.ALL_TRUE)) + " "
                + rule(Rules.COLOUR));
        Glossary.echoWarning(lexicon).ifPresent(paragraphs::add);
        if (lexicon.isStaged()) {
            paragraphs.add(rule(Rules.WITHHELD));
        }
        if (puzzle.categories().get(CaseRecord.SUSPECTS).isOrdered()
                || !shownOf(CaseRecord.SUSPECTS).isEmpty()) {
            paragraphs.add(legend(CaseRecord.SUSPECTS).paragraph());
        }
        for (int category = CaseRecord.SECRETS; category < puzzle.categories().size(); category++) {
            paragraphs.add(legend(category).paragraph());
        }
        if (lexicon.isStaged()) {
            paragraphs.add(stances().paragraph());
        }
        return String.join("\n\n", paragraphs);
    }

    String question() {
        String who = scene.fill("Who killed {victim}");
        if (!lexicon.hasMotives()) {
            return who + "? Find who " + lexicon.does(mark) + ", and all that the lists hold for them. That "
                    + scene.theme().suspectNoun() + " is the killer.";
        }
        String secret = lexicon.diction().isAuthors()
                ? lexicon.vocabulary(CaseRecord.SECRETS).noun()
                : "secret";
        return mark.category() == CaseRecord.SECRETS
                ? who + "? The motive is known: the killer " + lexicon.does(mark) + ". Whose " + secret + " is that?"
                : who + ", and why? Find who " + lexicon.does(mark) + ". That "
                        + scene.theme().suspectNoun() + " is the killer, and their " + secret
                        + (secret.equals("secret") ? " is the motive." : " is the reason.");
    }

    private String death(Dice dice) {
        String category = puzzle.categories().get(mark.category()).name();
        List<String> deaths = scene.theme().setting().deaths().get(category);
        if (deaths == null) {
            throw new BadInputException("theme", "has no plot in which the killer is known by their " + category);
        }
        return scene.fill(
                dice.pick(deaths),
                Map.of(
                        "item",
                        puzzle.nameOf(mark),
                        "noun",
                        lexicon.vocabulary(mark.category()).noun()));
    }

    private String rule(String template) {
        List<String> each = IntStream.range(
                        CaseRecord.SECRETS, puzzle.categories().size())
                .mapToObj(category -> "one " + lexicon.vocabulary(category).noun())
                .toList();
        return scene.fill(
                template,
                Map.of(
                        "noun", scene.theme().suspectNoun(),
                        "does", lexicon.does(mark),
                        "each", Prose.series(each),
                        "lists", each.size() == 1 ? "list" : "lists"));
    }

    private Legend stances() {
        return new Legend(
                rule(Rules.STANCES),
                puzzle.itemsOf(CaseRecord.SECRETS).stream()
                        .sorted(Comparator.comparing(puzzle::nameOf))
                        .map(secret -> List.of(
                                puzzle.nameOf(secret),
                                lexicon.secret(secret).valence(),
                                Stance.forSecret(puzzle, secret).label()))
                        .toList());
    }

    private Legend legend(int category) {
        List<Integer> values = puzzle.categories().get(category).values();
        List<Item> items = puzzle.itemsOf(category).stream()
                .sorted(
                        values.isEmpty()
                                ? Comparator.comparing(puzzle::nameOf)
                                : Comparator.comparing(item -> values.get(item.index())))
                .toList();
        List<Attribute> shown = shownOf(category);
        List<String> heading =
                new ArrayList<>(List.of(scene.fill(lexicon.vocabulary(category).heading())));
        shown.forEach(
                attribute -> heading.add(scene.fill(lexicon.axis(attribute).note())));
        return new Legend(
                String.join(" ", heading),
                items.stream().map(item -> row(item, shown)).toList());
    }

    private List<Attribute> shownOf(int category) {
        return lexicon.attributesShown().stream()
                .filter(attribute -> attribute.category() == category)
                .toList();
    }

    private List<String> row(Item item, List<Attribute> shown) {
        List<String> row = new ArrayList<>(List.of(puzzle.nameOf(item)));
        if (item.category() == CaseRecord.SECRETS && !lexicon.diction().isAuthors()) {
            row.add(lexicon.does(item));
        }
        String scale = lexicon.vocabulary(item.category()).scale();
        Category category = puzzle.categories().get(item.category());
        if (scale != null
                && !category.items()
                        .equals(category.values().stream().map(String::valueOf).toList())) {
            row.add(scale + " " + category.values().get(item.index()));
        }
        shown.forEach(attribute -> row.add(
                lexicon.diction().isAuthors()
                        ? attribute.name() + " " + puzzle.column(attribute).get(item.index())
                        : lexicon.trait(attribute, item)));
        return row;
    }
}
