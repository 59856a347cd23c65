package dev.casewright.cli;

import dev.casewright.catalog.CollectionFile;
import dev.casewright.catalog.PuzzleRecord;
import dev.casewright.input.BadInputException;
import dev.casewright.kinds.Curator;
import dev.casewright.kinds.Roles;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One run of {@code generate}, for any kind. A source's command mixes in the {@link MiningFlags}, makes one of these,
 * and runs it on a {@link Supply} that it builds from its own flags.
 */
final class Mining {
    private final Terminal terminal;
    private final MiningFlags flags;
    private final Curator curator;
    private final Quota quota;
    private final Set<View> asked;
    private final @Nullable Path file;
    private final String seed;

    /** Refuses a slip in the flags. */
    Mining(MiningFlags flags, String kind, Terminal terminal) {
        this.terminal = terminal;
        this.flags = flags;
        curator = Roles.load(Curator.class).of(kind);
        quota = flags.quota(curator.vocabulary());
        asked = flags.views();
        file = flags.file();
        seed = Seeds.givenOrNew(flags.seed);
    }

    String seed() {
        return seed;
    }

    /** {@code single} is what to show of one puzzle by default. The result is the exit status. */
    int run(Supply supply, Set<View> single, Voice voice) {
        if (flags.vocabulary) {
            return listVocabulary();
        }
        boolean mining = !quota.isPlain()
                || supply.size().isPresent()
                || supply.unit() == Unit.GAME
                || quota.candidates(supply) > 1;
        Set<View> views = !asked.isEmpty() ? asked : mining ? Set.of(View.LINE) : single;
        Display display = flags.json ? Display.JSON : display(views, supply);
        Search<Find> search = new Search<>(
                supply,
                quota,
                Runtime.getRuntime().availableProcessors(),
                record ->
                        new Find(file == null ? null : record, display.format().apply(record)));
        Summary summary = new Summary(quota, supply, file);
        Interruption interruption = new Interruption(search::stop);
        CollectionFile.Appender appender = file == null ? null : CollectionFile.appendTo(file);
        interruption.guard(() -> {
            voice.before();
            summary.budget().ifPresent(terminal::tell);
            try (appender;
                    Gauge gauge = new Gauge(terminal, quota, supply)) {
                Consumer<List<String>> printer = terminal.series(display.divider());
                search.run(
                        finds -> {
                            deliver(finds, appender, gauge, printer);
                            gauge.show(search.progress());
                        },
                        complaint -> gauge.aside(() -> terminal.complain(complaint)));
            }
            voice.after();
            summary.lines(search.progress(), interruption.happened()).forEach(terminal::tell);
            if (search.progress().kept() > 0 && !flags.json) {
                advise(views, voice, supply.size().isEmpty());
            }
        });
        return interruption.happened() ? Exit.STOPPED : search.status();
    }

    int listVocabulary() {
        terminal.print(Display.vocabulary(curator.vocabulary()));
        return Exit.DONE;
    }

    private Display display(Set<View> views, Supply supply) {
        if (views.contains(View.CGP) && supply.cgp().isEmpty()) {
            String lack = "cgp is for positions of a word game, and the kind " + curator.kind() + " has none";
            if (views.size() == 1) {
                throw new BadInputException("--show", lack + "; board shows the puzzle");
            }
            terminal.complain("--show: " + lack);
        }
        return Display.of(views, curator, supply);
    }

    // The file comes first, so that whatever was printed has been saved.
    private static void deliver(
            List<Find> finds, CollectionFile.@Nullable Appender appender, Gauge gauge, Consumer<List<String>> printer) {
        for (Find find : finds) {
            if (appender != null && find.record() != null) {
                appender.append(find.record());
            }
        }
        if (!finds.isEmpty()) {
            gauge.aside(() -> printer.accept(finds.stream().map(Find::text).toList()));
        }
    }

    private void advise(Set<View> views, Voice voice, boolean isDrawn) {
        String withSeed = flags.seed == null && isDrawn ? "--seed " + seed : "";
        String advice;
        if (!voice.caveat().isEmpty() && file == null) {
            advice = voice.caveat();
        } else if (views.equals(Set.of(View.BOARD))) {
            advice = "To see the answer, run this again with " + (withSeed + " --show answer").strip();
        } else if (views.equals(Set.of(View.LINE)) && file == null) {
            advice = "To read them or keep them, run this again with " + (withSeed + " --show board").strip()
                    + " or --out FILE";
        } else {
            advice = withSeed.isEmpty() ? "" : "To draw this again, add " + withSeed;
        }
        if (!advice.isEmpty()) {
            terminal.tell("");
            terminal.tell(advice);
        }
    }

    /** What a source has to say for itself, on standard error. */
    interface Voice {
        default void before() {}

        default void after() {}

        /** Why the seed will not bring these puzzles back, or nothing if it will. */
        default String caveat() {
            return "";
        }
    }

    /** The record is held only if it is to be saved. */
    private record Find(@Nullable PuzzleRecord record, String text) {}
}
