package dev.casewright.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CrewTest {
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 7})
    void handsOverEveryResultOnceAndInOrder(int threads) {
        List<Long> results = new ArrayList<>();
        try (Crew crew = new Crew(threads)) {
            crew.run(5, 20_000, Long::valueOf, results::addAll);
        }
        assertThat(results).isEqualTo(LongStream.range(5, 20_000).boxed().toList());
    }

    @Test
    void keepsTheOrderWhenALaterJobEndsFirst() {
        CompletableFuture<Long> third = new CompletableFuture<Long>().orTimeout(30, TimeUnit.SECONDS);
        List<Long> results = new ArrayList<>();
        try (Crew crew = new Crew(2)) {
            crew.run(
                    0,
                    3,
                    number -> {
                        if (number == 2) {
                            third.complete(0L);
                        }
                        return number == 0 ? third.join() : Long.valueOf(number);
                    },
                    results::addAll);
        }
        assertThat(results).containsExactly(0L, 1L, 2L);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3})
    void aFaultComesAfterAllThatWentBeforeIt(int threads) {
        List<Long> results = new ArrayList<>();
        try (Crew crew = new Crew(threads)) {
            assertThatThrownBy(() -> crew.run(
                            0,
                            10_000,
                            number -> {
                                if (number >= 1_234) {
                                    throw new IllegalStateException("job " + number);
                                }
                                return number;
                            },
                            results::addAll))
                    .hasMessage("job 1234");
        }
        assertThat(results).isEqualTo(LongStream.range(0, 1_234).boxed().toList());
    }

    @Test
    void worksOnlyALittleAheadOfItsReader() {
        AtomicLong waiting = new AtomicLong();
        try (Crew crew = new Crew(4)) {
            crew.run(0, 500_000, number -> waiting.incrementAndGet(), batch -> {
                assertThat(waiting.getAndAdd(-batch.size())).isLessThanOrEqualTo(8_192);
            });
        }
        assertThat(waiting).hasValue(0);
    }
}
