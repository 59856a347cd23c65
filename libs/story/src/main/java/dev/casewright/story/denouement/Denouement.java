package dev.casewright.story.denouement;

import dev.casewright.logic.budget.Budget;
import dev.casewright.logic.proof.Prover;
import dev.casewright.logic.puzzle.Item;
import dev.casewright.logic.puzzle.Mark;
import dev.casewright.logic.random.Dice;
import dev.casewright.mystery.casefile.CaseRecord;
import dev.casewright.mystery.casefile.Layout;
import dev.casewright.mystery.casefile.Part;
import dev.casewright.story.theme.Script;
import dev.casewright.story.wording.Lexicon;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;

/** The detective's speech: the part of the proof that leads to the killer and the killer's secret, in its order. */
public final class Denouement {
    /** A longer proof is told without its small steps and then, if need be, without its middle. */
    private static final int MOST_BEATS = 14;

    private static final int OPENING_BEATS = 3;
    private static final int LONG_PARAGRAPH = 320;

    private final Lexicon lexicon;
    private final Company company;
    private final Voice voice;
    private final Argument argument;
    private final List<String> paragraphs = new ArrayList<>();
    private final List<String> sentences = new ArrayList<>();

    /** What the speech takes from the case's theme and cast. */
    public interface Company {
        String nameOf(Layout.Author author);

        /** One of these lines that has not been used, with its blanks filled. */
        Optional<String> aside(Function<Script.Reasoning, List<String>> lines);
    }

    private Denouement(Lexicon lexicon, Layout layout, Company company, Dice dice) {
        this.lexicon = lexicon;
        this.company = company;
        voice = new Voice(dice);
        argument = new Argument(lexicon, new Sources(lexicon, layout, company::nameOf, voice, dice), voice);
    }

    /** Paragraphs of speech, of which the last names the killer. {@code row} is the killer's. */
    public static List<String> of(Lexicon lexicon, Layout layout, List<Item> row, Company company, Dice dice) {
        return new Denouement(lexicon, layout, company, dice).speak(row);
    }

    private List<String> speak(List<Item> row) {
        Item culprit = row.get(CaseRecord.SUSPECTS);
        Item sign = Objects.requireNonNull(lexicon.puzzle().culprit(), "a case has a culprit item");
        Mark guilt = new Mark(culprit, sign, true);
        List<Beat> beats = Beat.leadingTo(
                lexicon.hasMotives()
                        ? List.of(guilt, new Mark(culprit, row.get(CaseRecord.SECRETS), true))
                        : List.of(guilt),
                Prover.prove(lexicon.puzzle(), Budget.UNLIMITED).steps());
        String victim = company.nameOf(new Layout.Author(Part.VICTIM, 0));

        aside(Script.Reasoning::begins);
        sentences.add(voice.say("question", "victim", victim, "what", lexicon.does(sign)));
        if (lexicon.hasLiar()) {
            sentences.add(voice.say("oneLiar"));
        }
        endParagraph();
        walk(
                beats.size() <= MOST_BEATS
                        ? beats
                        : beats.stream().filter(Beat::stands).toList(),
                guilt);
        endParagraph();
        aside(Script.Reasoning::concludes);
        sentences.add("The killer " + lexicon.does(sign) + ", and that was " + lexicon.who(culprit)
                + (lexicon.hasLiar() ? ", who alone lied on oath." : "."));
        endParagraph();
        return List.copyOf(paragraphs);
    }

    private void walk(List<Beat> beats, Mark guilt) {
        int resume = beats.size() <= MOST_BEATS + 1 ? OPENING_BEATS : beats.size() - (MOST_BEATS - OPENING_BEATS);
        List<Beat> passed = new ArrayList<>();
        for (int i = 0; i < beats.size(); i++) {
            Beat beat = beats.get(i);
            boolean naming = beat.finds().contains(guilt);
            if (i >= OPENING_BEATS && i < resume && !naming) {
                passed.add(beat);
                continue;
            }
            if (!passed.isEmpty()) {
                endParagraph();
                sentences.add(argument.passOver(passed, beats.subList(i, beats.size())));
                passed.clear();
            }
            introduce(beat);
            sentences.add(argument.tell(beat));
            if (naming && i < beats.size() - 1) {
                endParagraph();
                sentences.add(voice.say("motive"));
            }
        }
    }

    /** A new paragraph starts at a new piece of evidence, and every other one with a remark. */
    private void introduce(Beat beat) {
        if (!beat.step().chain().isEmpty()) {
            if (sentences.size() > 1) {
                endParagraph();
            }
            aside(Script.Reasoning::supposes);
        } else if (!beat.step().clues().isEmpty() && String.join(" ", sentences).length() > LONG_PARAGRAPH) {
            endParagraph();
            if (paragraphs.size() % 2 == 0) {
                aside(Script.Reasoning::continues);
            }
        }
    }

    private void aside(Function<Script.Reasoning, List<String>> lines) {
        company.aside(lines).ifPresent(sentences::add);
    }

    private void endParagraph() {
        if (!sentences.isEmpty()) {
            paragraphs.add('"' + String.join(" ", sentences) + '"');
            sentences.clear();
        }
    }
}
