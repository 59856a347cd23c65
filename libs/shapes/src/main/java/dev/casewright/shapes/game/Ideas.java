package dev.casewright.shapes.game;

import dev.casewright.shapes.puzzle.Example;
import dev.casewright.shapes.row.Row;
import dev.casewright.shapes.row.RowSet;
import dev.casewright.shapes.rule.NamedRule;
import dev.casewright.shapes.rule.Rulebook;
import dev.casewright.shapes.sample.Examples;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.WeakHashMap;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The rules that a player might have in mind: those of the catalogue, their opposites, and any two joined by "and" or
 * "or". A puzzle's examples leave only one of the catalogue standing, but a player doesn't know the catalogue.
 */
final class Ideas {
    private static final int PROBES_OF_EACH_LABEL = 32;
    private static final Map<Rulebook, Ideas> KNOWN = Collections.synchronizedMap(new WeakHashMap<>());

    private final List<RowSet> catalogue;
    private final List<Idea> all;

    // Hundreds of whole row sets would weigh too much, so ideas that agree on a sample of telling rows count as one.
    private Ideas(List<NamedRule> rules) {
        catalogue = rules.stream().map(named -> named.rule().rows()).toList();
        List<BitSet> probes = probes(rules);
        Set<BitSet> meanings =
                new HashSet<>(List.of(new BitSet(), meaning(new Idea("any row", verdicts -> true), probes)));
        List<Idea> ideas = new ArrayList<>();
        for (int i = 0; i < rules.size(); i++) {
            int rule = i;
            Idea plain = new Idea(rules.get(rule).name(), verdicts -> verdicts.get(rule));
            meanings.add(meaning(plain, probes));
            ideas.add(plain);
        }
        blends(ideas).stream()
                .filter(blend -> meanings.add(meaning(blend, probes)))
                .forEach(ideas::add);
        all = List.copyOf(ideas);
    }

    static Ideas of(Rulebook rulebook) {
        return KNOWN.computeIfAbsent(rulebook, book -> new Ideas(book.all()));
    }

    List<Idea> all() {
        return all;
    }

    /** Which rules of the catalogue the row fits. That is all that an idea needs to know of it. */
    BitSet verdicts(Row row) {
        BitSet verdicts = new BitSet(catalogue.size());
        for (int i = 0; i < catalogue.size(); i++) {
            verdicts.set(i, catalogue.get(i).has(row));
        }
        return verdicts;
    }

    /** For each row in turn, the ideas that it is the first to rule out, plainest first. */
    List<List<Idea>> endedBy(List<Example> known) {
        List<Idea> standing = all;
        List<List<Idea>> ended = new ArrayList<>();
        for (Example example : known) {
            BitSet verdicts = verdicts(example.row());
            Map<Boolean, List<Idea>> agree =
                    standing.stream().collect(Collectors.partitioningBy(idea -> idea.fits(verdicts) == example.fits()));
            standing = agree.getOrDefault(true, List.of());
            ended.add(agree.getOrDefault(false, List.of()));
        }
        return ended;
    }

    /** The ideas, by how many of these rows they get wrong. Those at 0 still fit. */
    SortedMap<Integer, List<Idea>> byErrors(List<Example> known) {
        List<BitSet> rows =
                known.stream().map(example -> verdicts(example.row())).toList();
        return all.stream()
                .collect(Collectors.groupingBy(
                        idea -> (int) IntStream.range(0, rows.size())
                                .filter(i ->
                                        idea.fits(rows.get(i)) != known.get(i).fits())
                                .count(),
                        TreeMap::new,
                        Collectors.toList()));
    }

    private List<BitSet> probes(List<NamedRule> rules) {
        RandomGenerator random = new Random(0);
        List<BitSet> probes = new ArrayList<>();
        for (NamedRule rule : rules) {
            for (int i = 0; i < 2 * PROBES_OF_EACH_LABEL; i++) {
                probes.add(verdicts(Examples.draw(rule, i % 2 == 0, random).row()));
            }
        }
        return probes.stream().distinct().toList();
    }

    private static List<Idea> blends(List<Idea> rules) {
        List<Idea> blends = new ArrayList<>();
        rules.forEach(rule ->
                blends.add(new Idea("not (" + rule.name() + ")", rule.test().negate())));
        for (int i = 0; i < rules.size(); i++) {
            Idea later = rules.get(i);
            for (Idea rule : rules.subList(0, i)) {
                blends.add(new Idea(
                        rule.name() + ", and " + later.name(), rule.test().and(later.test())));
                blends.add(new Idea(
                        rule.name() + ", or " + later.name(), rule.test().or(later.test())));
            }
        }
        return blends;
    }

    private static BitSet meaning(Idea idea, List<BitSet> probes) {
        BitSet meaning = new BitSet(probes.size());
        for (int i = 0; i < probes.size(); i++) {
            meaning.set(i, idea.fits(probes.get(i)));
        }
        return meaning;
    }

    /** A rule, in terms of a row's {@link Ideas#verdicts}. */
    record Idea(String name, Predicate<BitSet> test) {
        boolean fits(BitSet verdicts) {
            return test.test(verdicts);
        }
    }
}
