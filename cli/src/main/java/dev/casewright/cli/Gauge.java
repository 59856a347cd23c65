package dev.casewright.cli;

import java.time.Duration;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarConsumer;
import me.tongfei.progressbar.ProgressBarStyle;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** A search's progress bar. It appears only on a terminal, and only once the search has taken a while. */
final class Gauge implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofMillis(500);
    private static final int REDRAW_MILLIS = 200;
    private static final int WIDTH = 78;

    private final Terminal terminal;
    private final boolean countsMatches;
    private final int goal;
    private final Unit unit;
    private final long began = System.nanoTime();
    private final Strip strip = new Strip();
    private boolean decided;
    private @Nullable ProgressBar bar;

    Gauge(Terminal terminal, Quota quota, Supply supply) {
        unit = supply.unit();
        this.terminal = terminal;
        Integer max = quota.count() == null ? quota.max() : null;
        countsMatches = max != null;
        goal = max != null ? max : quota.candidates(supply);
    }

    void show(Search.Progress progress) {
        long done = Math.min(goal, countsMatches ? progress.kept() : progress.examined());
        Duration elapsed = Duration.ofNanos(System.nanoTime() - began);
        if (!decided && elapsed.compareTo(PATIENCE) > 0 && done < goal) {
            decided = true;
            bar = terminal.isWatched() ? open(done, elapsed) : null;
        }
        if (bar != null) {
            bar.stepTo(done)
                    .setExtraMessage(countsMatches ? unit.examined(progress) : Summary.matches(progress.kept()));
        }
    }

    /** Takes the bar away while something else is printed, which may be on the same screen. */
    void aside(Runnable printing) {
        synchronized (strip) {
            strip.erase();
            printing.run();
        }
    }

    @Override
    public void close() {
        if (bar != null) {
            bar.close();
        }
    }

    private ProgressBar open(long done, Duration elapsed) {
        return ProgressBar.builder()
                .setTaskName(countsMatches ? "Matches" : StringUtils.capitalize(unit.plural()))
                .setInitialMax(goal)
                .startsFrom(done, elapsed)
                .setStyle(ProgressBarStyle.ASCII)
                .setUpdateIntervalMillis(REDRAW_MILLIS)
                .continuousUpdate()
                .setConsumer(strip)
                .build();
    }

    /** The line that the library draws on, from a thread of its own. */
    private final class Strip implements ProgressBarConsumer {
        private boolean drawn;
        private boolean closed;

        @Override
        public int getMaxRenderedLength() {
            return WIDTH;
        }

        @Override
        public synchronized void accept(String text) {
            if (!closed) {
                terminal.overwrite(text);
                drawn = true;
            }
        }

        synchronized void erase() {
            if (drawn) {
                terminal.overwrite(" ".repeat(WIDTH));
                drawn = false;
            }
        }

        @Override
        public synchronized void close() {
            erase();
            closed = true;
        }
    }
}
