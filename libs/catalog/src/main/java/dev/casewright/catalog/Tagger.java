package dev.casewright.catalog;

import com.fasterxml.jackson.databind.node.DoubleNode;
import com.fasterxml.jackson.databind.node.IntNode;
import com.fasterxml.jackson.databind.node.NumericNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.casewright.input.Json;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;

/**
 * A kind's {@link Vocabulary}, with the way to work out each tag and stat.
 *
 * @param <T> what the kind knows of one puzzle
 */
public record Tagger<T>(List<TagRule<T>> tagRules, List<StatRule<T>> statRules) {
    public Tagger {
        tagRules = List.copyOf(tagRules);
        statRules = List.copyOf(statRules);
    }

    /** A tag that describes only the question. */
    public static <T> TagRule<T> open(String name, String meaning, Predicate<T> holds) {
        return new TagRule<>(new Vocabulary.Tag(name, meaning, false), holds);
    }

    public static <T> TagRule<T> spoiler(String name, String meaning, Predicate<T> holds) {
        return new TagRule<>(new Vocabulary.Tag(name, meaning, true), holds);
    }

    public static <T> StatRule<T> stat(String name, String meaning, ToIntFunction<T> count) {
        return new StatRule<>(new Vocabulary.Stat(name, meaning), it -> IntNode.valueOf(count.applyAsInt(it)));
    }

    /** A stat that need not be a whole number. */
    public static <T> StatRule<T> measure(String name, String meaning, ToDoubleFunction<T> amount) {
        return new StatRule<>(new Vocabulary.Stat(name, meaning), it -> DoubleNode.valueOf(amount.applyAsDouble(it)));
    }

    public Vocabulary vocabulary() {
        return new Vocabulary(
                tagRules.stream().map(TagRule::tag).toList(),
                statRules.stream().map(StatRule::stat).toList());
    }

    public List<String> tags(T puzzle) {
        return tagRules.stream()
                .filter(rule -> rule.holds().test(puzzle))
                .map(rule -> rule.tag().name())
                .toList();
    }

    public ObjectNode stats(T puzzle) {
        ObjectNode stats = Json.object();
        statRules.forEach(rule -> stats.set(rule.stat().name(), rule.value().apply(puzzle)));
        return stats;
    }

    public record TagRule<T>(Vocabulary.Tag tag, Predicate<T> holds) {}

    public record StatRule<T>(Vocabulary.Stat stat, Function<T, NumericNode> value) {}
}
