package dev.casewright.narrative;

import dev.casewright.events.Event;
import dev.casewright.events.HintChosen;
import dev.casewright.events.HintOrder;
import dev.casewright.events.HintWorded;
import dev.casewright.events.PuzzleCertified;
import dev.casewright.events.PuzzleNarrated;
import dev.casewright.kinds.Narrator;
import dev.casewright.kinds.Roles;
import dev.casewright.messaging.Channels;
import dev.casewright.messaging.Lane;
import dev.casewright.messaging.Lanes;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.util.List;
import org.eclipse.microprofile.reactive.messaging.Incoming;
import org.eclipse.microprofile.reactive.messaging.Message;

/** Puts puzzles and hints into words, on separate lanes so that a hint never waits behind a story. */
@Singleton
final class Narration {
    private final Roles<Narrator> narrators = Roles.load(Narrator.class);
    private final Lane stories;
    private final Lane hints;

    Narration(Lanes lanes) {
        this.stories = lanes.open("narrate", PuzzleCertified.class, this::narrate);
        this.hints = lanes.open("word", HintChosen.class, this::word);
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
        Narrator narrator = narrators.of(puzzle.request().kind());
        return List.of(new PuzzleNarrated(puzzle.request(), narrator.narrate(puzzle.record())));
    }

    private List<Event> word(HintChosen chosen) {
        HintOrder order = chosen.order();
        Narrator.Hint hint = narrators.of(chosen.kind()).wordHint(order.record(), chosen.advice(), order.tier());
        return List.of(new HintWorded(
                chosen.gameId(), order.hintId(), chosen.sequence(), order.tier(), hint.text(), hint.details()));
    }
}
