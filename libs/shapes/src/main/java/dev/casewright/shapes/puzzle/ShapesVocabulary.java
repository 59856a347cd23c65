package dev.casewright.shapes.puzzle;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.casewright.catalog.Vocabulary;
import dev.casewright.input.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;

/** Each tag and stat: its name, its meaning and how it follows from the {@link Traits}. */
final class ShapesVocabulary {
    private static final int SHORT = 4;
    private static final int TWIN_CHANGES = 3;
    private static final int RARE_PERCENT = 5;

    private static final List<TagRule> TAGS = tagRules();
    private static final List<StatRule> STATS = List.of(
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

    static final Vocabulary VOCABULARY = new Vocabulary(
            TAGS.stream().map(TagRule::tag).toList(),
            STATS.stream().map(StatRule::stat).toList());

    private ShapesVocabulary() {}

    static List<String> tags(Traits traits) {
        return TAGS.stream()
                .filter(rule -> rule.holds().test(traits))
                .map(rule -> rule.tag().name())
                .toList();
    }

    static ObjectNode stats(Traits traits) {
        ObjectNode stats = Json.object();
        STATS.forEach(rule -> stats.put(rule.stat().name(), rule.count().applyAsInt(traits)));
        return stats;
    }

    private static List<TagRule> tagRules() {
        List<TagRule> rules = new ArrayList<>();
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

    private static TagRule open(String name, String meaning, Predicate<Traits> holds) {
        return new TagRule(new Vocabulary.Tag(name, meaning, false), holds);
    }

    private static TagRule spoiler(String name, String meaning, Predicate<Traits> holds) {
        return new TagRule(new Vocabulary.Tag(name, meaning, true), holds);
    }

    private static StatRule stat(String name, String meaning, ToIntFunction<Traits> count) {
        return new StatRule(new Vocabulary.Stat(name, meaning), count);
    }

    private record TagRule(Vocabulary.Tag tag, Predicate<Traits> holds) {}

    private record StatRule(Vocabulary.Stat stat, ToIntFunction<Traits> count) {}
}
