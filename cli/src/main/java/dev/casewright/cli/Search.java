package dev.casewright.cli;

import dev.casewright.catalog.PuzzleRecord;
import dev.casewright.input.BadInputException;
import dev.casewright.kinds.Haul;
import dev.casewright.kinds.Miner;
import dev.casewright.kinds.Misses;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One pass over a supply. Any thread may examine a candidate, but matches are kept in the candidates' order, so the
 * number of threads changes nothing.
 *
 * @param <T> what the reader wants of a finished record
 */
final class Search<T> {
    private static final int MOST_REJECTIONS = 20;

    private final Supply supply;
    private final Quota quota;
    private final Function<PuzzleRecord, T> format;
    private final Haul haul;
    private final Crew crew;

    private long examined;
    private long kept;
    private long repeats;
    private long rejected;
    private long failed;
    private int status;
    private int rejectedInARow;
    private Misses misses = Misses.NONE;

    Search(Supply supply, Quota quota, int threads, Function<PuzzleRecord, T> format) {
        this.supply = supply;
        this.quota = quota;
        this.format = format;
        haul = new Haul(quota.max());
        crew = new Crew(threads);
    }

    /** Hands the reader the matches, some at a time. A batch with none is handed over too, as a sign of progress. */
    void run(Consumer<List<T>> reader) {
        run(reader, complaint -> {});
    }

    /** The same, with each candidate's complaints just before its matches. */
    void run(Consumer<List<T>> reader, Consumer<String> complaints) {
        try (crew) {
            while (examined < end() && !crew.isStopped()) {
                crew.run(examined, end(), this::examine, batch -> take(batch, reader, complaints));
            }
        }
    }

    /** Any thread may call this. */
    void stop() {
        crew.stop();
    }

    /** For the reader, or once the run is over. */
    Progress progress() {
        return new Progress(examined, kept, repeats, rejected, misses, haul.isFull(), failed);
    }

    /** The exit status that the candidates so far call for. */
    int status() {
        return status;
    }

    // A plain run promises its count, so another draw takes the place of an unfair one.
    private long end() {
        boolean replaces = quota.isPlain() && supply.size().isEmpty() && supply.unit() == Unit.CANDIDATE;
        return quota.candidates(supply) + (replaces ? rejected : 0);
    }

    private Candidate<T> examine(long number) {
        Offer offer = supply.offer(number);
        Miner.Finding finding = new Miner(same -> offer.drafts(), quota.filter()).examine(number);
        return new Candidate<>(
                finding.matches().stream().map(this::prepare).toList(),
                finding.misses(),
                offer.complaints(),
                offer.status(),
                offer.inTurn());
    }

    private Match<T> prepare(PuzzleRecord draft) {
        Optional<String> objection = supply.objection(draft);
        if (objection.isPresent() || (supply.isCostly() && quota.max() != null)) {
            return new Match<>(draft.id(), objection.orElse(null), () -> format.apply(supply.finish(draft)));
        }
        T result = format.apply(supply.finish(draft));
        return new Match<>(draft.id(), null, () -> result);
    }

    private void take(List<Candidate<T>> batch, Consumer<List<T>> reader, Consumer<String> complaints) {
        List<T> results = new ArrayList<>();
        try {
            for (int i = 0; i < batch.size() && !crew.isStopped(); i++) {
                Candidate<T> candidate = batch.get(i);
                if (!candidate.complaints().isEmpty()) {
                    List<T> earlier = List.copyOf(results);
                    results.clear();
                    reader.accept(earlier);
                    candidate.complaints().forEach(complaints);
                }
                count(candidate);
                candidate.matches().stream().takeWhile(match -> !haul.isFull()).forEach(match -> take(match, results));
            }
        } finally {
            // What came before a fault is still the reader's.
            reader.accept(results);
        }
    }

    private void count(Candidate<T> candidate) {
        candidate.inTurn().run();
        examined++;
        failed += candidate.status() == Exit.DONE ? 0 : 1;
        status = Math.max(status, candidate.status());
        misses = misses.plus(candidate.misses());
    }

    private void take(Match<T> match, List<T> results) {
        rejectedInARow = match.objection() == null ? 0 : rejectedInARow + 1;
        if (rejectedInARow == MOST_REJECTIONS) {
            throw new BadInputException("", "no fair puzzle came of these options: " + match.objection());
        } else if (match.objection() != null) {
            rejected++;
        } else if (quota.isPlain() || haul.offer(match.id())) {
            results.add(match.result().get());
            kept++;
        } else {
            repeats++;
        }
        if (haul.isFull()) {
            crew.stop();
        }
    }

    /**
     * How far a search has come.
     *
     * @param repeats matches that were left out for having the logic of an earlier one
     * @param rejected matches that were left out as unfair
     * @param full whether it has as many matches as it may keep
     * @param failed how many of those examined could not be read
     */
    record Progress(long examined, long kept, long repeats, long rejected, Misses misses, boolean full, long failed) {}

    private record Candidate<T>(
            List<Match<T>> matches, Misses misses, List<String> complaints, int status, Runnable inTurn) {}

    private record Match<T>(String id, @Nullable String objection, Supplier<T> result) {}
}
