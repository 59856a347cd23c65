package dev.casewright.mystery.draw;

import static dev.casewright.catalog.Tagger.open;
import static dev.casewright.catalog.Tagger.spoiler;
import static dev.casewright.catalog.Tagger.stat;

import dev.casewright.catalog.Tagger;
import dev.casewright.catalog.Tagger.StatRule;
import dev.casewright.catalog.Tagger.TagRule;
import dev.casewright.catalog.Vocabulary;
import dev.casewright.logic.proof.Technique;
import dev.casewright.logic.puzzle.Grade;
import dev.casewright.logic.puzzle.Op;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Each tag and stat of a case: its name, its meaning and how it follows from the {@link Traits}. */
final class CaseVocabulary {
    private static final int LATE_PERCENT = 90;
    private static final int VARIED_OPERATORS = 5;

    static final Tagger<Traits> TAGGER = new Tagger<>(tagRules(), statRules());
    static final Vocabulary VOCABULARY = TAGGER.vocabulary();

    private CaseVocabulary() {}

    private static List<TagRule<Traits>> tagRules() {
        List<TagRule<Traits>> rules = new ArrayList<>();
        for (Grade grade : Grade.values()) {
            String rarely = grade == Grade.TRIAL ? ", which only an author's own puzzle can have." : ".";
            rules.add(open(grade.name(), "The grade is " + grade.label() + rarely, it -> it.grade() == grade));
        }
        rules.addAll(List.of(
                open(
                        "NO_GUESSING",
                        "No step supposes anything: the grade is easy, medium or hard.",
                        it -> it.grade().isAtMost(Grade.HARD)),
                open("ALL_INDIRECT", "No clue simply says that two items go together.", it -> it.clues(Op.IS) == 0),
                open(
                        "VARIED",
                        "The clues use at least " + VARIED_OPERATORS + " operators.",
                        it -> it.operators() >= VARIED_OPERATORS),
                open("LIAR", "Each suspect swears a statement, and the culprit's is false.", Traits::hasLiar),
                open("STAGED", "Some files are withheld until a suspect is confronted.", it -> it.withheldFiles() > 0),
                open("ECHO", "A clue is told in two halves, in two files.", it -> it.echoes() > 0),
                spoiler(
                        "ONE_WAY_IN",
                        "Just one clue puts a mark on the empty grid.",
                        it -> it.survey().openings() == 1),
                spoiler("ONE_INSIGHT", "Just one step needs more than the easy techniques.", it -> it.insights() == 1),
                spoiler("ONE_PASS", "The proof never comes back to a clue.", it -> it.cluesReadAgain() == 0),
                spoiler(
                        "LATE_CULPRIT",
                        "The culprit is known only after " + LATE_PERCENT + "% of the proof.",
                        it -> it.culpritPercent() >= LATE_PERCENT),
                spoiler(
                        "EVERY_CLUE_TELLS",
                        "The proof of who did it rests on every clue.",
                        it -> it.cluesToCulprit() == it.clues()),
                spoiler("UNNAMED_CULPRIT", "No clue names the culprit.", it -> it.culpritMentions() == 0),
                spoiler(
                        "DECOY",
                        "One innocent is named most, in at least two more clues than the culprit.",
                        Traits::hasDecoy)));
        return List.copyOf(rules);
    }

    private static List<StatRule<Traits>> statRules() {
        List<StatRule<Traits>> rules = new ArrayList<>(List.of(
                stat("suspect_count", "Suspects.", it -> it.puzzle().size()),
                stat(
                        "category_count",
                        "Categories, the suspects included.",
                        it -> it.puzzle().categories().size()),
                stat("clue_count", "Clues, sworn statements included.", Traits::clues),
                stat(
                        "operator_count",
                        "Different operators among the clues, their parts and sworn statements aside.",
                        Traits::operators),
                stat(
                        "file_count",
                        "Files, or 0 for a bare puzzle.",
                        it -> it.files().size()),
                stat(
                        "fullest_file",
                        "The most clues in one file.",
                        it -> it.files().stream()
                                .mapToInt(file -> file.clues().size())
                                .max()
                                .orElse(0)),
                stat(
                        "proof_length",
                        "Steps in the proof. Crossing out a confirmed cell's row and column is no step.",
                        Traits::steps),
                stat("insights", "Steps that need more than the easy techniques.", Traits::insights),
                stat("warm_up", "Steps before the first insight, or all of them if there is none.", Traits::warmUp),
                stat(
                        "longest_chain",
                        "The most steps of which each rests on the one before.",
                        it -> it.survey().longestChain()),
                stat(
                        "longest_supposition",
                        "The most steps from supposing a cell to the contradiction.",
                        Traits::longestSupposition),
                stat(
                        "openings",
                        "Ways to begin: clues that each put a mark on the empty grid.",
                        it -> it.survey().openings()),
                stat(
                        "bottleneck",
                        "The fewest ways forward at any point where the proof needs its hardest technique.",
                        it -> it.survey().bottleneck()),
                stat("reread_clues", "Clues that the proof uses more than once.", Traits::cluesReadAgain),
                stat(
                        "culprit_percent",
                        "How much of the proof is done once the culprit is known, up to 100.",
                        Traits::culpritPercent),
                stat("culprit_clues", "Clues that the proof of who did it rests on.", Traits::cluesToCulprit),
                stat("culprit_mentions", "Clues that name the culprit.", Traits::culpritMentions)));
        for (Op op : Op.values()) {
            rules.add(
                    stat(lowerCase(op) + "_clues", "Clues whose operator is " + op.label() + ".", it -> it.clues(op)));
        }
        for (Technique technique : Technique.values()) {
            if (!technique.isBookkeeping() && technique.grade() != Grade.TRIAL) {
                rules.add(stat(
                        lowerCase(technique) + "_steps",
                        "Steps by " + technique.label() + " ("
                                + technique.grade().label() + ").",
                        it -> it.steps(technique)));
            }
        }
        return List.copyOf(rules);
    }

    private static String lowerCase(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }
}
