package dev.casewright.qa.game;

import static org.awaitility.Awaitility.await;

import dev.casewright.events.HintOffered;
import dev.casewright.input.Json;
import dev.casewright.qa.pipeline.Wire;
import dev.casewright.qa.stack.RunningStack;
import java.time.Duration;
import java.util.List;
import java.util.UUID;

/** Makes offers as the hint service would, without waiting for one of its rules to fire. */
final class Offering {
    private Offering() {}

    /** Offers a hint on the present board, and waits until the game shows it. */
    static HintOffered make(RunningStack stack, Game game, boolean misleading) {
        HintOffered offer = at(game, game.view().path("version").asLong(), misleading);
        send(stack, List.of(offer));
        await().atMost(Duration.ofSeconds(60))
                .until(() -> game.view().at("/offer/id").asText(), offer.offerId()::equals);
        return offer;
    }

    static HintOffered at(Game game, long version, boolean misleading) {
        return new HintOffered(game.id(), UUID.randomUUID().toString(), version, misleading, "a rule");
    }

    static void send(RunningStack stack, List<HintOffered> offers) {
        try (Wire wire = new Wire(stack.kafkaAddress(), "")) {
            offers.forEach(wire::send);
        }
    }

    static String accepting(HintOffered offer) {
        return Json.object().put("offer", offer.offerId()).toString();
    }
}
