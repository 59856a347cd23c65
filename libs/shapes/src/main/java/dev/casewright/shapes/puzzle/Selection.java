package dev.casewright.shapes.puzzle;

import dev.casewright.shapes.row.Row;
import dev.casewright.shapes.row.RowSet;
import dev.casewright.shapes.rule.NamedRule;
import dev.casewright.shapes.rule.Rulebook;
import dev.casewright.shapes.sample.Examples;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;

/**
 * Picks a minimal set of examples for one rule, from a stock of draws that grows with each attempt. An example joins
 * only if it rules out a rival that is still standing and leaves each earlier example a rival of its own.
 */
final class Selection {
    private static final int FIRST_STOCK = 6;
    private static final int ATTEMPTS = 400;

    /** A mix may never hit on the few rows that tell a user's rule from its neighbour. */
    private static final int ATTEMPTS_BY_MIX_ALONE = 100;

    private final NamedRule rule;
    private final List<NamedRule> rivals;
    private final Random random;
    private final List<Candidate> positives = new ArrayList<>();
    private final List<Candidate> negatives = new ArrayList<>();

    Selection(NamedRule rule, Rulebook rulebook, Random random) {
        this.rule = rule;
        this.rivals =
                rulebook.all().stream().filter(it -> !it.id().equals(rule.id())).toList();
        this.random = random;
        for (int i = 0; i < FIRST_STOCK; i++) {
            restock();
        }
    }

    /** Those that fit come first. Empty if no such set was found. */
    Optional<List<Example>> find(Quota quota) {
        for (int number = 0; number < ATTEMPTS; number++) {
            Attempt attempt = new Attempt();
            if (attempt.meets(quota)) {
                return Optional.of(attempt.examples());
            }
            restock();
            if (number >= ATTEMPTS_BY_MIX_ALONE && !attempt.standing.isEmpty()) {
                stockAgainst(rivals.get(attempt.standing.nextSetBit(0)));
            }
        }
        return Optional.empty();
    }

    private void restock() {
        stock(Examples.draw(rule, true, random).row());
        stock(Examples.draw(rule, false, random).row());
    }

    private void stockAgainst(NamedRule rival) {
        RowSet telling = rule.rule().rows().xor(rival.rule().rows());
        stock(telling.nth(random.nextInt(telling.count())));
    }

    private void stock(Row row) {
        Example example = new Example(row, rule.rule().rows().has(row));
        BitSet spared = new BitSet(rivals.size());
        for (int i = 0; i < rivals.size(); i++) {
            spared.set(i, example.agreesWith(rivals.get(i).rule()));
        }
        (example.fits() ? positives : negatives).add(new Candidate(example, spared));
    }

    /** How many examples must fit and may fit, and how many must not. */
    record Quota(int leastPositives, int mostPositives, int leastNegatives) {}

    private record Candidate(Example example, BitSet spared) {}

    private final class Attempt {
        private final BitSet standing = new BitSet();
        private final List<Example> chosen = new ArrayList<>();

        /** For each chosen example, the rivals that only it rules out. */
        private final List<BitSet> own = new ArrayList<>();

        boolean meets(Quota quota) {
            standing.set(0, rivals.size());
            int fitting = add(positives, quota.leastPositives());
            if (fitting < quota.leastPositives()) {
                return false;
            }
            int failing = add(negatives, rivals.size());
            add(positives, quota.mostPositives() - fitting);
            return standing.isEmpty()
                    && failing >= quota.leastNegatives()
                    && ShapesRecord.showsBothSorts(
                            rule,
                            chosen.stream()
                                    .filter(Example::fits)
                                    .map(Example::row)
                                    .toList());
        }

        List<Example> examples() {
            return chosen.stream()
                    .sorted(Comparator.comparing(example -> !example.fits()))
                    .toList();
        }

        private int add(List<Candidate> stock, int most) {
            int added = 0;
            int start = random.nextInt(stock.size());
            for (int i = 0; i < stock.size() && added < most && !standing.isEmpty(); i++) {
                added += offer(stock.get((start + i) % stock.size())) ? 1 : 0;
            }
            return added;
        }

        private boolean offer(Candidate candidate) {
            for (BitSet rivalsOfOne : own) {
                if (!rivalsOfOne.intersects(candidate.spared())) {
                    return false;
                }
            }
            BitSet falling = (BitSet) standing.clone();
            falling.andNot(candidate.spared());
            if (falling.isEmpty()) {
                return false;
            }
            own.forEach(rivalsOfOne -> rivalsOfOne.and(candidate.spared()));
            own.add(falling);
            standing.and(candidate.spared());
            chosen.add(candidate.example());
            return true;
        }
    }
}
