package dev.casewright.cli.play.cases;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.casewright.cli.console.Prompt;
import dev.casewright.cli.console.Text;
import dev.casewright.cli.play.Dialogue;
import dev.casewright.cli.play.Game;
import dev.casewright.cli.play.Shell;
import dev.casewright.input.Field;
import dev.casewright.input.Json;
import dev.casewright.kinds.Drawer;
import dev.casewright.kinds.Narrator;
import dev.casewright.kinds.Referee;
import dev.casewright.kinds.Roles;
import dev.casewright.kinds.Studio;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CaseDialogueTest {
    private final List<String> shown = new ArrayList<>();
    private final List<String> complaints = new ArrayList<>();

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{}",
                "{'staged': true}",
                "{'staged': true, 'size': 5}",
                "{'liar': true}",
                "{'guided': true}",
                "{'size': 5, 'categories': 4}"
            })
    void aPlayerWhoOnlyFollowsHintsWins(String options) throws IOException {
        Game game = game(options);

        new Shell(game, new CaseDialogue(game), shown::add, complaints::add).play(new Follower(game), true);

        assertThat(complaints).isEmpty();
        assertThat(shown.get(shown.size() - 1)).contains("Case solved", "none wrong", "hints -");
        assertThat(shown.stream().flatMap(String::lines)).allMatch(line -> line.length() <= Text.WIDTH);
        assertThat(shown.stream().anyMatch(text -> text.contains("Now open to read")))
                .isEqualTo(options.contains("staged") || options.contains("guided"));
    }

    @Test
    void theLargestGridHasEveryCellWithinEightyColumns() {
        String grid = Grid.of(Desk.of(game("{'size': 8, 'categories': 5}")));

        assertThat(grid.lines()).allMatch(line -> line.length() <= Text.WIDTH);
        assertThat(grid.split("│ {24}(?=│)", -1)).hasSize(10 * 8 + 1);
    }

    @Test
    void completionOffersWhatTheCommandTakes() {
        Game game = game("{'staged': true}");
        Dialogue dialogue = new CaseDialogue(game);
        game.save("plan");

        assertThat(dialogue.completions(List.of())).contains("accuse", "grid");
        assertThat(dialogue.completions(List.of("restore"))).containsExactly("plan");
        assertThat(dialogue.completions(List.of("not"))).hasSize(12);
        assertThat(dialogue.completions(List.of("read")))
                .hasSameSizeAs(Desk.of(game).story().files());
    }

    private static Game game(String request) {
        JsonNode asked = Json.parse(request.replace('\'', '"'));
        JsonNode options =
                Roles.load(Referee.class).of("case").setUp(Field.root(asked)).options();
        var draft = Roles.load(Drawer.class).of("case").draw(options, "shell", 0);
        return new Game(
                Roles.load(Narrator.class).of("case").narrate(draft),
                Json.object().put("guided", asked.has("guided")),
                Studio.BARE);
    }

    /** Asks for hints up to the last tier, and then types what that one says. */
    private static final class Follower implements Prompt {
        private final Game game;
        private int linesLeft = 1_000;

        Follower(Game game) {
            this.game = game;
        }

        @Override
        public String next() {
            if (linesLeft-- == 0) {
                return "quit";
            }
            return game.latestHint()
                    .filter(nudge -> nudge.tier() == Game.TIERS)
                    .map(nudge -> command(nudge.hint().details()))
                    .orElse("hint");
        }

        private static String command(JsonNode details) {
            if (details.has("moves")) {
                return "apply";
            }
            boolean accusing = details.has("accusation");
            return details.path(accusing ? "accusation" : "confrontation")
                    .valueStream()
                    .map(JsonNode::asText)
                    .collect(Collectors.joining(" ", accusing ? "accuse " : "confront ", ""));
        }

        @Override
        public void close() {}
    }
}
