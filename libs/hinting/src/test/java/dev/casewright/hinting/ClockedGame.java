package dev.casewright.hinting;

import dev.casewright.input.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;

/** One game on a fake clock, kept as the hint service keeps it: as JSON, with a timer. */
final class ClockedGame {
    static final Watch.Mode PLAIN = new Watch.Mode(false, false);
    static final Watch.Mode RANKED = new Watch.Mode(false, true);
    static final Watch.Mode WITH_HERRINGS = new Watch.Mode(true, false);
    private static final long START = 1_700_000_000_000L;

    final Coach coach;
    Watch watch = Watch.NEW;
    long now = START;
    long sequence = -1;
    final List<Offer> offers = new ArrayList<>();

    ClockedGame(Rulebook rules) {
        coach = new Coach(rules);
    }

    ClockedGame start(Watch.Mode mode) {
        return keep(coach.started(watch, mode, START));
    }

    ClockedGame state(Map<String, Double> metrics) {
        return keep(coach.assessed(watch, ++sequence, metrics, now));
    }

    ClockedGame pause(long seconds) {
        now += seconds * 1000;
        for (OptionalLong due = coach.dueAt(watch); due.orElse(Long.MAX_VALUE) <= now; due = coach.dueAt(watch)) {
            keep(coach.waited(watch, due.getAsLong()));
        }
        return this;
    }

    ClockedGame keep(Coach.Turn turn) {
        watch = Json.bind(Json.parse(Json.text(turn.watch())), Watch.class);
        if (turn.offer() != null) {
            offers.add(turn.offer());
        }
        return this;
    }

    List<String> rules() {
        return offers.stream().map(Offer::rule).toList();
    }

    /** Each offer as its rule and the seconds since the start, such as {@code stuck@240}. */
    List<String> timeline() {
        return offers.stream()
                .map(offer -> offer.rule() + "@" + (offer.at() - START) / 1000)
                .toList();
    }
}
