package dev.casewright.hinting;

import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * Follows games by a rulebook. It keeps nothing and reads no clock: each method takes a game's {@link Watch} and gives
 * the next. Times are in milliseconds since 1970, and hearing of anything twice changes nothing.
 */
public final class Coach {
    private final Rulebook rulebook;
    private final Pace pace;
    private final int kept;

    public Coach(Rulebook rulebook) {
        this.rulebook = rulebook;
        this.pace = rulebook.pace();
        this.kept = rulebook.longestWindow();
    }

    /** States may have come first. They were kept, and are judged now that it is known which rules apply. */
    public Turn started(Watch watch, Watch.Mode mode, long at) {
        if (watch.mode() != null) {
            return new Turn(watch, null);
        }
        Watch started = watch.started(mode).active(at);
        return judge(started, started.activeAt());
    }

    /** A state is judged as of its own time, so a backlog of moves is not mistaken for a pause. */
    public Turn assessed(Watch watch, long sequence, Map<String, Double> metrics, long at) {
        if (sequence <= watch.sequence()) {
            // A request for a hint or a confrontation repeats a state: no new sample, but a sign of life.
            return new Turn(watch.active(at), null);
        }
        Series series = repeated(watch, at).plus(metrics, at, kept);
        Watch moved = watch.sampled(sequence, series).active(at);
        return judge(moved, moved.activeAt());
    }

    /** Call it when {@link #dueAt} has come. */
    public Turn waited(Watch watch, long now) {
        return judge(watch.sampled(watch.sequence(), repeated(watch, now)), now);
    }

    /** When time alone may next bring an offer. Empty for a game that has not started, or has been abandoned. */
    public OptionalLong dueAt(Watch watch) {
        long sinceSample = Math.max(0, watch.judgedAt() - watch.series().sampledAt());
        long nextSample = watch.judgedAt() + pace.sampleEvery() - sinceSample % pace.sampleEvery();
        List<Rule> rules = rulesFor(watch);
        LongStream idleTimes = rules.stream()
                .flatMap(rule -> rule.parts(Condition.Idle.class))
                .mapToLong(idle -> watch.activeAt() + idle.millis());
        return LongStream.concat(idleTimes, LongStream.of(nextSample))
                .filter(due -> !rules.isEmpty() && due > watch.judgedAt() && !isAbandoned(watch, due))
                .min();
    }

    private Series repeated(Watch watch, long until) {
        return watch.series().repeatedUntil(until, pace.sampleEvery(), kept);
    }

    private List<Rule> rulesFor(Watch watch) {
        Watch.Mode mode = watch.mode();
        return mode == null ? List.of() : rulebook.rulesFor(mode);
    }

    private boolean isAbandoned(Watch watch, long now) {
        return now - watch.activeAt() > pace.abandonedAfter();
    }

    // Rules that don't apply are left out before anything else, so not even their cool-downs can be felt.
    private Turn judge(Watch watch, long now) {
        List<Rule> rules = isAbandoned(watch, now) ? List.of() : rulesFor(watch);
        Offer offer = rules.stream()
                .filter(rule -> rule.when().judge(watch.series(), now - watch.activeAt()) == Condition.Truth.YES)
                .filter(rule -> isRested(rule, watch, now))
                .filter(rule -> rules.stream().noneMatch(other -> silences(other, rule, watch, now)))
                .findFirst()
                .map(rule -> new Offer(rule.name(), rule.misleading(), Math.max(0, watch.sequence()), now))
                .orElse(null);
        return new Turn(watch.judged(now, offer), offer);
    }

    /** A rule speaks once about a state, however long the player stays in it. */
    private static boolean isRested(Rule rule, Watch watch, long now) {
        Offer last = watch.offers().get(rule.name());
        return last == null || (last.sequence() < watch.sequence() && now - last.at() >= rule.cooldownMillis());
    }

    private boolean silences(Rule other, Rule rule, Watch watch, long now) {
        Offer last = watch.offers().get(other.name());
        return last != null && other.priority() >= rule.priority() && now - last.at() < pace.quietFor();
    }

    /** What to remember, and the offer to make, if any. */
    public record Turn(Watch watch, @Nullable Offer offer) {}
}
