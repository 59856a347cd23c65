package dev.casewright.shapes.puzzle;

import static dev.casewright.catalog.Tagger.open;
import static dev.casewright.catalog.Tagger.spoiler;
import static dev.casewright.catalog.Tagger.stat;

import dev.casewright.catalog.Tagger;
import dev.casewright.catalog.Tagger.StatRule;
import dev.casewright.catalog.Tagger.TagRule;
import dev.casewright.catalog.Vocabulary;
import java.util.ArrayList;
import java.util.List;

/** Each tag and stat: its name, its meaning and how it follows from the {@link Traits}. */
final class ShapesVocabulary {
    private static final int SHORT = 4;
    private static final int TWIN_CHANGES = 3;
    private static final int RARE_PERCENT = 5;

    private static final List<StatRule<Traits>> STATS = List.of(
            stat("example_count", "Examples.", it -> it.puzzle().examples().size()),
            stat("positive_count", "Examples that fit.", it -> it.positives().size()),
            stat(
                    "negative_count",
                    "Examples that don't fit.",
                    it -> it.negatives().size()),
            stat(
                    "near_misses",
                    "Examples that don't fit and are of a sort that the rule's mix aims at.",
                    Traits::nearMisses),
            stat("close_rivals", "Other rules that agree with all the examples but one.", Traits::closeRivals),
            stat("decoys", "Other rules that agree with all the examples that fit.", ShapesVocabulary::decoys),
            stat(
                    "closest_pair",
                    "The fewest colours and types to change to turn an example that fits into one that doesn't.",
                    Traits::closestPair),
            stat(
                    "rule_level",
                    "How hard the rule is to think of, from 1 to 3.",
                    it -> Grade.level(it.puzzle().rule())),
            stat("rule_rows", "Rows that fit the rule, of 1,679,616.", Traits::ruleRows),
            stat(
                    "catalogue_size",
                    "Rules to choose among.",
                    it -> it.puzzle().rulebook().all().size()));

    static final Tagger<Traits> TAGGER = new Tagger<>(tagRules(), STATS);
    static final Vocabulary VOCABULARY = TAGGER.vocabulary();

    private ShapesVocabulary() {}

    private static List<TagRule<Traits>> tagRules() {
        List<TagRule<Traits>> rules = new ArrayList<>();
        for (Grade grade : Grade.values()) {
            rules.add(open(
                    grade.name(),
                    "The grade is " + grade.label() + ".",
                    it -> it.puzzle().grade() == grade));
        }
        rules.addAll(List.of(
                open(
                        "SHORT",
                        "There are at most " + SHORT + " examples.",
                        it -> it.puzzle().examples().size() <= SHORT),
                open(
                        "BALANCED",
                        "As many examples fit as don't.",
                        it -> it.positives().size() == it.negatives().size()),
                open(
                        "TWINS",
                        "An example that fits and one that doesn't differ in at most " + TWIN_CHANGES
                                + " colours and types.",
                        it -> it.closestPair() <= TWIN_CHANGES),
                spoiler(
                        "ALL_NEAR_MISSES",
                        "Every example that doesn't fit is a near miss.",
                        it -> it.nearMisses() > 0
                                && it.nearMisses() == it.negatives().size()),
                spoiler(
                        "COLOURS_ONLY",
                        "The rule is about colours alone.",
                        it -> it.attention().coloursOnly()),
                spoiler(
                        "TYPES_ONLY",
                        "The rule is about types, or their corners, alone.",
                        it -> it.attention().typesOnly()),
                spoiler(
                        "ORDER_MATTERS",
                        "Rearranging a row can change whether it fits.",
                        it -> it.attention().order()),
                spoiler(
                        "RARE_RULE",
                        "Under " + RARE_PERCENT + "% of all rows fit.",
                        it -> it.ruleShare() * 100 < RARE_PERCENT),
                spoiler("BROAD_RULE", "Most rows fit.", it -> it.ruleShare() > 0.5),
                spoiler(
                        "OWN_RULE",
                        "The rule is from a user's file.",
                        it -> it.puzzle().hasOwnRule())));
        return List.copyOf(rules);
    }

    private static int decoys(Traits traits) {
        return traits.evidence().fittingAll(true) - 1;
    }
}
