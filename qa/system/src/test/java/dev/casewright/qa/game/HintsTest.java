package dev.casewright.qa.game;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.casewright.events.HintOffered;
import dev.casewright.qa.stack.RunningStack;
import dev.casewright.qa.stack.SharedStack;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@ExtendWith(SharedStack.class)
class HintsTest {
    private final RunningStack stack;
    private final Player player;

    HintsTest(RunningStack stack) {
        this.stack = stack;
        this.player = Player.guest(stack);
    }

    @Test
    void eachRequestOnABoardTellsMoreAndAMoveStartsAgain() {
        Game game = player.newGame();

        List<JsonNode> hints = Stream.generate(() -> game.hint("")).limit(4).toList();

        assertThat(hints).map(hint -> hint.path("tier").asInt()).containsExactly(1, 2, 3, 3);
        assertThat(hints).map(hint -> hint.path("details").has("moves")).containsExactly(false, false, true, true);
        game.move(game.idleLinks().get(0)).expect(200);
        assertThat(game.hint("{}").path("tier").asInt()).isEqualTo(1);
        assertThat(player.answers()).flatMap(Description.of(stack)::faultsIn).isEmpty();
    }

    @Test
    void anOfferLapsesAtAMoveOrAHintAndNoRepeatOrLatecomerOpensAnother() {
        Game game = player.newGame();
        HintOffered passedOver = Offering.make(stack, game, false);
        assertThat(game.view().path("offer").propertyStream().map(Map.Entry::getKey))
                .containsExactly("id", "at");
        assertThat(game.view().path("hintsUsed").asInt()).isZero();
        game.move(game.idleLinks().get(0)).expect(200);
        player.post(game.path() + "/hints", Offering.accepting(passedOver)).problem(409, "no-offer");

        HintOffered taken = Offering.make(stack, game, false);
        assertThat(game.hint(Offering.accepting(taken)).path("tier").asInt()).isEqualTo(1);
        player.post(game.path() + "/hints", Offering.accepting(taken)).problem(409, "no-offer");

        // A game's offers come in order, so once the last is shown the others have been dealt with.
        Offering.send(stack, List.of(taken, Offering.at(game, 0, false)));
        HintOffered last = Offering.make(stack, game, false);
        assertThat(game.events("hint.offered"))
                .map(event -> event.at("/offer/id").asText())
                .containsExactly(passedOver.offerId(), taken.offerId(), last.offerId());
        assertThat(game.surrender().expect(200).has("offer")).isFalse();
        assertThat(player.answers()).flatMap(Description.of(stack)::faultsIn).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aRedHerringNeedsOptingInAndIsNamedOnlyInTheDebrief(boolean optedIn) {
        Game game = player.newGame("{\"kind\": \"case\", \"redHerrings\": " + optedIn + "}");
        JsonNode helpful = game.hint("");

        JsonNode offered = game.hint(Offering.accepting(Offering.make(stack, game, true)));

        assertThat(formOf(offered)).isEqualTo(formOf(helpful));
        assertThat(game.surrender().expect(200).at("/debrief/redHerrings"))
                .containsExactlyElementsOf(optedIn ? List.of(offered.path("id")) : List.of());
    }

    /** All of a hint but its id and where it points. */
    private static JsonNode formOf(JsonNode hint) {
        ObjectNode form = hint.<ObjectNode>deepCopy().remove(List.of("id", "text"));
        form.withObjectProperty("details").remove("files");
        return form;
    }
}
