package dev.casewright.story.narration;

import dev.casewright.logic.puzzle.Item;
import dev.casewright.logic.puzzle.Puzzle;
import dev.casewright.logic.puzzle.Solution;
import dev.casewright.logic.random.Dice;
import dev.casewright.mystery.casefile.CaseRecord;
import dev.casewright.mystery.casefile.Layout;
import dev.casewright.mystery.casefile.Part;
import dev.casewright.mystery.casefile.Scenes;
import dev.casewright.story.denouement.Denouement;
import dev.casewright.story.text.Prose;
import dev.casewright.story.theme.Script;
import dev.casewright.story.theme.Theme;
import dev.casewright.story.theme.Vocabulary;
import dev.casewright.story.wording.Lexicon;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Writes the words that depend on the solution. A confrontation's are written without asking who the killer is. */
final class AnswerWriter implements Denouement.Company {
    private final Lexicon lexicon;
    private final Puzzle puzzle;
    private final Script script;
    private final Scene scene;
    private final Solution solution;
    private final Dice dice;
    private final Deck deck;
    private final Layout layout;
    private final String motive;

    AnswerWriter(
            Lexicon lexicon, Scene scene, Layout layout, Solution solution, @Nullable String anyMotive, Dice dice) {
        this.layout = layout;
        this.lexicon = lexicon;
        this.scene = scene;
        this.solution = solution;
        this.dice = dice;
        puzzle = lexicon.puzzle();
        script = scene.theme().script();
        deck = new Deck(dice);
        Item secret = secretOf(culprit());
        motive = scene.fill(
                anyMotive == null ? lexicon.secret(secret).motive() : anyMotive,
                Map.of("culprit", lexicon.who(culprit()), "does", lexicon.does(secret)));
    }

    String motive() {
        return motive;
    }

    Scenes scenes() {
        List<Item> confronted = lexicon.isStaged() ? puzzle.itemsOf(CaseRecord.SUSPECTS) : List.of();
        return new Scenes(
                confronted.stream().map(this::reaction).toList(),
                any(script.nearMisses()),
                any(script.wideMisses()),
                any(script.wrongStances()),
                script.likenesses(),
                denouement());
    }

    private Scenes.Reaction reaction(Item suspect) {
        String called = lexicon.who(suspect);
        Vocabulary.Secret secret = lexicon.secret(secretOf(suspect));
        Theme.Persona persona = scene.persona(new Layout.Author(Part.SUSPECT, suspect.index()));
        String refusal = scene.fill(Objects.requireNonNull(persona.refusal()));
        String approach = Prose.fill(
                any(Objects.requireNonNull(script.approaches().get(secret.valence()))),
                Map.of("suspect", called, "leverage", secret.leverage()));
        String recognition = approach + " "
                + scene.fill(deck.deal(List.of(script.recognitions())).orElseThrow());
        return new Scenes.Reaction(
                called + " hears you out. \"" + refusal + "\"",
                recognition,
                recognition + " " + any(script.nearRecognitions()),
                "\"Yes, I " + lexicon.does(secretOf(suspect)) + ",\" says " + called + ". \""
                        + scene.fill(secret.confession()) + "\"");
    }

    private String denouement() {
        // A model rewrites the first paragraph and the last, so each must be whole.
        List<String> paragraphs = new ArrayList<>(List.of(Prose.oneParagraph(any(script.gatherings()))));
        paragraphs.addAll(Denouement.of(lexicon, layout, CaseRecord.culpritRow(puzzle, solution), this, dice));
        paragraphs.add(motive);
        paragraphs.add(Prose.oneParagraph(scene.fill(dice.pick(script.exits()), "culprit", lexicon.who(culprit()))));
        return String.join("\n\n", paragraphs);
    }

    @Override
    public String nameOf(Layout.Author author) {
        return scene.persona(author).called();
    }

    @Override
    public Optional<String> aside(Function<Script.Reasoning, List<String>> lines) {
        return deck.deal(List.of(lines.apply(script.reasoning()))).map(scene::fill);
    }

    private String any(List<String> lines) {
        return scene.fill(dice.pick(lines));
    }

    private Item culprit() {
        return CaseRecord.culpritRow(puzzle, solution).get(CaseRecord.SUSPECTS);
    }

    private Item secretOf(Item suspect) {
        return solution.partnerOf(suspect, CaseRecord.SECRETS);
    }
}
