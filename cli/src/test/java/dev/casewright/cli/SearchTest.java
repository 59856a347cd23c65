package dev.casewright.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.casewright.catalog.Filter;
import dev.casewright.catalog.PuzzleRecord;
import dev.casewright.input.Json;
import dev.casewright.kinds.Haul;
import dev.casewright.kinds.Misses;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.LongFunction;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** On a made-up kind, whose puzzles are numbers. */
class SearchTest {
    private static final Filter ALL = new Filter.Always();

    /** Games of three puzzles each. */
    private static final Supply GAMES = game -> Offer.of(LongStream.range(3 * game, 3 * game + 3)
            .mapToObj(SearchTest::puzzle)
            .toList());

    private final List<String> found = new ArrayList<>();

    @Test
    void stopsPartWayThroughAGame() {
        Search.Progress done = search(GAMES, new Quota(value(Filter.Op.AT_LEAST, 4), null, 3));

        assertThat(found).containsExactly("4", "5", "6");
        assertThat(done.examined()).isEqualTo(3);
        assertThat(done.full()).isTrue();
    }

    @Test
    void keepsTheFirstOfAnIdUnlessTheRunIsPlain() {
        Supply stutter = one(number -> puzzle(number / 2));

        assertThat(search(stutter, new Quota(ALL, null, 3)).repeats()).isEqualTo(2);
        search(stutter, Quota.plain(3));
        assertThat(found).containsExactly("0", "1", "2", "0", "0", "1");
    }

    @Test
    void endsWithItsBudgetAndKnowsWhichConditionFailedMost() {
        Filter filter = new Filter.And(List.of(value(Filter.Op.ABOVE, 10), value(Filter.Op.BELOW, 5)));
        Search.Progress done = search(one(SearchTest::puzzle), new Quota(filter, null, 1));

        assertThat(done.misses().worst(filter)).hasValue(new Misses.Worst("value < 5", Haul.BUDGET - 5, Haul.BUDGET));
    }

    @Test
    void examinesAllOfAListedSupply() {
        Supply two = new Supply() {
            @Override
            public Offer offer(long candidate) {
                return GAMES.offer(candidate);
            }

            @Override
            public OptionalInt size() {
                return OptionalInt.of(2);
            }
        };

        assertThat(search(two, new Quota(ALL, null, null)).kept()).isEqualTo(6);
        assertThat(search(two, Quota.plain(9)).kept()).isEqualTo(6);
    }

    @Test
    void paysToFinishOnlyWhatItKeeps() {
        Picky supply = new Picky(2);
        search(supply, new Quota(value(Filter.Op.ABOVE, 2), null, 2));

        assertThat(found).containsExactly("4", "6");
        assertThat(supply.finished).hasValue(2);
    }

    @Test
    void aPlainRunReplacesUnfairDraftsButNotForEver() {
        search(new Picky(2), Quota.plain(3));
        assertThatThrownBy(() -> search(new Picky(100), Quota.plain(2))).hasMessageEndingWith("options: odd");

        assertThat(found).containsExactly("0", "2", "4", "0");
    }

    @Test
    void aFaultBeyondTheLastMatchIsNobodysConcern() {
        List<PuzzleRecord> fifty =
                LongStream.range(0, 50).mapToObj(SearchTest::puzzle).toList();
        search(one(number -> fifty.get((int) number)), new Quota(ALL, null, 50));

        assertThat(found).hasSize(50);
    }

    private Search.Progress search(Supply supply, Quota quota) {
        Search<String> search = new Search<>(supply, quota, 3, PuzzleRecord::id);
        search.run(found::addAll);
        return search.progress();
    }

    private static Supply one(LongFunction<PuzzleRecord> each) {
        return candidate -> Offer.of(List.of(each.apply(candidate)));
    }

    private static Filter value(Filter.Op op, int bound) {
        return new Filter.Compare("value", op, bound);
    }

    private static PuzzleRecord puzzle(long value) {
        return new PuzzleRecord(
                1,
                String.valueOf(value),
                "number",
                "",
                1,
                value,
                Json.object(),
                List.of(),
                Json.object().put("value", value),
                Json.object(),
                null,
                null,
                Json.object(),
                null);
    }

    /** Finds only multiples fair, and counts what it finishes. */
    private record Picky(int factor, AtomicInteger finished) implements Supply {
        Picky(int factor) {
            this(factor, new AtomicInteger());
        }

        @Override
        public Offer offer(long candidate) {
            return Offer.of(List.of(puzzle(candidate)));
        }

        @Override
        public Optional<String> objection(PuzzleRecord draft) {
            return draft.candidate() % factor == 0 ? Optional.empty() : Optional.of("odd");
        }

        @Override
        public PuzzleRecord finish(PuzzleRecord draft) {
            finished.incrementAndGet();
            return draft;
        }

        @Override
        public boolean isCostly() {
            return true;
        }
    }
}
