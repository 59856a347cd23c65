package dev.casewright.narrative;

import com.fasterxml.jackson.databind.node.IntNode;
import dev.casewright.catalog.PuzzleRecord;
import dev.casewright.events.Event;
import dev.casewright.events.HintChosen;
import dev.casewright.events.HintOrder;
import dev.casewright.events.HintWorded;
import dev.casewright.events.PuzzleCertified;
import dev.casewright.events.PuzzleNarrated;
import dev.casewright.input.Field;
import dev.casewright.kinds.Narrator;
import dev.casewright.kinds.Studio;
import dev.casewright.messaging.Channels;
import dev.casewright.messaging.Lane;
import dev.casewright.messaging.Lanes;
import dev.casewright.models.Models;
import dev.casewright.writing.Ghostwriter;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.runtime.Startup;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Optional;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.eclipse.microprofile.reactive.messaging.Incoming;
import org.eclipse.microprofile.reactive.messaging.Message;
import org.jboss.logging.Logger;

/** Puts puzzles and hints into words, on separate lanes so that a hint never waits behind a story. */
@Startup
@Singleton
final class Narration {
    static final String AT_ONCE = "CASEWRIGHT_NARRATIONS_AT_ONCE";

    private static final Logger LOG = Logger.getLogger(Narration.class);
    // Below the number of records that a lane holds, so that some can always pass those that wait for the model.
    private static final int MOST_AT_ONCE = 128;

    private final Studio studio;
    private final Desks storyDesks;
    private final Desks hintDesks;
    private final Lane stories;
    private final Lane hints;

    Narration(
            Lanes lanes,
            MeterRegistry registry,
            @ConfigProperty(name = "casewright.themes") Optional<String> themes,
            @ConfigProperty(name = "casewright.lane-threads", defaultValue = "4") int threads,
            @ConfigProperty(name = "casewright.narrations-at-once", defaultValue = "16") int atOnce) {
        int desks = new Field(AT_ONCE, IntNode.valueOf(atOnce)).integer(1, MOST_AT_ONCE);
        // Not through the configuration, which would expand a $ in the key and quote it in the error.
        Ghostwriter writer = Models.from(System.getenv(), new Meters(registry)).orElse(null);
        LOG.infof(
                "Cases are told by %s",
                writer == null ? "their themes alone" : writer.model().name());
        this.studio = new Studio(Studio.folder(themes.orElse(null)), writer != null, writer);
        this.storyDesks = new Desks(studio, desks);
        this.hintDesks = new Desks(studio, desks);
        this.stories =
                lanes.openNarrow("narrate", threads + storyDesks.waiters(), PuzzleCertified.class, this::narrate);
        this.hints = lanes.openNarrow("word", threads + hintDesks.waiters(), HintChosen.class, this::word);
    }

    Studio studio() {
        return studio;
    }

    @Incoming(Channels.PUZZLE_CERTIFIED)
    Uni<Void> certified(Message<byte[]> message) {
        return stories.accept(message);
    }

    @Incoming(Channels.HINT_CHOSEN)
    Uni<Void> chosen(Message<byte[]> message) {
        return hints.accept(message);
    }

    private List<Event> narrate(PuzzleCertified puzzle) {
        PuzzleRecord told = storyDesks.use(puzzle.request().kind(), narrator -> narrator.narrate(puzzle.record()));
        return List.of(new PuzzleNarrated(puzzle.request(), told));
    }

    private List<Event> word(HintChosen chosen) {
        HintOrder order = chosen.order();
        Narrator.Hint hint = hintDesks.use(
                chosen.kind(), narrator -> narrator.wordHint(order.record(), chosen.advice(), order.tier()));
        return List.of(new HintWorded(
                chosen.gameId(), order.hintId(), chosen.sequence(), order.tier(), hint.text(), hint.details()));
    }
}
