package dev.casewright.cli;

import dev.casewright.kinds.Haul;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a search tells its editor before it begins and once it has ended. */
record Summary(Quota quota, Supply supply, @Nullable Path file) {
    /** A search that was given no end says which it has. */
    Optional<String> budget() {
        Integer max = quota.max();
        return max == null || quota.count() != null || supply.size().isPresent()
                ? Optional.empty()
                : Optional.of("Looking for " + matches(max) + ", with a budget of "
                        + unit().count(quota.candidates(supply)) + " (" + unit().option() + " sets another).");
    }

    List<String> lines(Search.Progress done, boolean stopped) {
        if (quota.isPlain() && file == null && !stopped && unit() == Unit.CANDIDATE) {
            return List.of();
        }
        List<String> lines = new ArrayList<>();
        lines.add((stopped ? "Stopped with " : "Found ") + matches(done.kept()) + " in " + unit().examined(done)
                + (file == null || done.kept() == 0 ? "" : ", added to " + file) + ".");
        if (done.failed() > 0) {
            lines.add("Left out " + unit().count(done.failed()) + " that could not be read.");
        }
        long unseen = supply.size().orElse(0) - done.examined();
        if (unseen > 0) {
            lines.add("That leaves " + unit().count(unseen) + " unexamined.");
        }
        if (done.repeats() > 0) {
            lines.add("Left out " + number(done.repeats())
                    + (unit() == Unit.GAME ? " with the same game and turn" : " with the same logic")
                    + " as an earlier match.");
        }
        if (done.rejected() > 0) {
            lines.add("Left out " + number(done.rejected()) + " that could not be certified.");
        }
        if (done.kept() == 0 || (quota.max() != null && !done.full())) {
            done.misses()
                    .worst(quota.filter())
                    .ifPresent(worst -> lines.add("The condition that failed most often was " + worst.condition() + ": "
                            + number(worst.failed()) + " of " + number(worst.of()) + "."));
        }
        if (!stopped) {
            onTheEnd(done).ifPresent(lines::add);
        }
        return lines;
    }

    private Optional<String> onTheEnd(Search.Progress done) {
        if (done.full()) {
            return quota.max() == null
                    ? Optional.of("A search keeps at most " + matches(Haul.MOST_MATCHES) + ".")
                    : Optional.empty();
        }
        if (supply.size().isPresent()) {
            return Optional.empty();
        }
        if (quota.max() != null) {
            return Optional.of("The " + unit().plural()
                    + " ran out first. Loosen the filter, change the options or raise " + unit().option() + ".");
        }
        return done.kept() == 0 && quota.count() == null
                ? Optional.of("To search on, add --max N or " + unit().option() + " N.")
                : Optional.empty();
    }

    static String matches(long count) {
        return number(count) + (count == 1 ? " match" : " matches");
    }

    private Unit unit() {
        return supply.unit();
    }

    private static String number(long count) {
        return String.format(Locale.ROOT, "%,d", count);
    }
}
