package dev.casewright.cli.play.shapes;

import static org.assertj.core.api.Assertions.assertThat;

import dev.casewright.cli.console.Text;
import dev.casewright.cli.play.Game;
import dev.casewright.cli.play.Shell;
import dev.casewright.input.Field;
import dev.casewright.input.Json;
import dev.casewright.kinds.Narrator;
import dev.casewright.kinds.Roles;
import dev.casewright.kinds.Studio;
import dev.casewright.shapes.print.PlainText;
import dev.casewright.shapes.puzzle.ShapesDrawer;
import dev.casewright.shapes.row.Row;
import dev.casewright.shapes.rule.Rule;
import dev.casewright.shapes.rule.Rulebook;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class ShapesDialogueTest {
    private static final Rule HIDDEN = Rulebook.shipped().named("s5").rule();

    private final Game game = new Game(
            Roles.load(Narrator.class)
                    .of("shapes")
                    .narrate(new ShapesDrawer().draw(Json.object().put("rule", "s5"), "shell", 0)),
            Json.object(),
            Studio.BARE);
    private final ShapesDialogue dialogue = new ShapesDialogue(game);
    private final List<String> shown = new ArrayList<>();
    private final List<String> complaints = new ArrayList<>();

    @Test
    void tenRightAnswersAboutTheRowOnTheScreenWinAndAMissStartsAgain() {
        String screen = classify(dialogue.opening(), true);
        assertThat(screen).contains("Streak: 1 of 10");
        screen = classify(screen, false);
        assertThat(screen).contains("Streak: 0 of 10");
        for (int i = 0; i < 10; i++) {
            assertThat(game.isOver()).isFalse();
            screen = classify(screen, true);
        }

        assertThat(dialogue.debrief(game.reckoning())).contains("You win", "misses -");
    }

    @Test
    void withNoMissLeftNoRowIsOfferedAndWrongStatementsLose() throws IOException {
        String screen = dialogue.opening();
        while (game.view().has("next")) {
            screen = classify(screen, false);
        }
        assertThat(screen).contains("Only stating the rule can win").doesNotContain("Next ?");

        play("yes", "state s1", "state s2", "state s3");

        assertThat(String.join(" ", complaints)).contains("no misses left");
        assertThat(flat()).containsSubsequence("The rule wins", "the ends share a colour", "your rule", "Score: 0");
    }

    @Test
    void tryAloneTakesTheRowOfTheHint() throws IOException {
        play("try", "hint", "hint");
        Row hinted = Row.read(
                Field.root(game.latestHint().orElseThrow().hint().details()).get("row"));
        assertThat(complaints.get(0)).startsWith("which row?");

        assertThat(dialogue.obey("try", false).text())
                .contains((HIDDEN.test(hinted) ? "yes   " : "no    ") + PlainText.row(hinted));
    }

    @Test
    void withNoRowLeftToTryAHintTellsAllAndIsChargedOnce() {
        for (int index = 0; game.view().at("/left/experiments").asInt() > 0; index++) {
            dialogue.obey("try " + new Row(index).codes(), false);
        }

        String first = dialogue.obey("hint", false).text();
        assertThat(first).startsWith("Hint 3 of 3").doesNotContain("Type hint");
        assertThat(dialogue.obey("hint", false).text()).isEqualTo(first);
        dialogue.obey("state s5", false);
        assertThat(game.reckoning().at("/debrief/points/hints").asInt()).isEqualTo(-20);
    }

    @Test
    void aSlipInARuleHasACaretUnderItsColumnAndCostsNothing() throws IOException {
        String before = game.view().toString();

        play("state the first shape is a red circel");

        assertThat(complaints)
                .startsWith("  the first shape is a red circel", "                           ^")
                .anyMatch(line -> line.startsWith("column 26: expected"));
        assertThat(game.view()).hasToString(before);
    }

    @Test
    void aFragmentIsOfferedAsASentenceButNotJudged() throws IOException {
        play("state more than one star");

        assertThat(complaints).last().asString().endsWith("state there are more than one star");
        assertThat(game.view().path("seen")).isEmpty();
    }

    @Test
    void aLongRuleIsCutAroundItsSlip() throws IOException {
        String filler = "there is a star and ".repeat(5);
        for (String rule : List.of("# " + filler, filler + "# " + filler, filler + "#")) {
            complaints.clear();
            play("state " + rule);

            assertThat(complaints.get(1).indexOf('^'))
                    .isEqualTo(complaints.get(0).indexOf('#'));
            assertThat(complaints).allMatch(line -> line.length() <= Text.WIDTH);
        }
    }

    @Test
    void aRuleOrARowWithoutItsCommandIsNoAnswer() throws IOException {
        play("no star is next to a heart", "no star is nxt to a heart", "rs bs rp kh", "f", "yes please", "state s99");

        assertThat(complaints).anyMatch(line -> line.contains("put state in front"));
        assertThat(complaints).anyMatch(line -> line.contains("put try in front"));
        assertThat(complaints).anyMatch(line -> line.contains("no rule's id"));
        assertThat(game.view().path("seen")).isEmpty();
    }

    @Test
    void everyPageFitsTheScreenAndNoneNamesTheRule() throws IOException {
        play("rows", "key", "language", "help", "help state", "help try", "hint", "hint", "hint", "y", "quit");

        assertThat(complaints).isEmpty();
        assertThat(shown.stream().flatMap(String::lines)).allMatch(line -> line.length() <= Text.WIDTH);
        assertThat(flat()).doesNotContain("s5", HIDDEN.text(), "share a colour", "Score");
    }

    @Test
    void everyExampleInThePhrasebookIsARuleThatSomeRowsFitAndSomeDoNot() {
        assertThat(Phrasebook.TOPICS.stream().flatMap(topic -> topic.stream().skip(1)))
                .allSatisfy(text -> assertThat(Rule.parse(text).rows().count()).isBetween(1, Row.COUNT - 1));
    }

    @Test
    void completionAlternatesColoursAndTypesInARow() {
        assertThat(dialogue.completions(List.of())).contains("state", "language");
        assertThat(dialogue.completions(List.of("try"))).contains("red").doesNotContain("star");
        assertThat(dialogue.completions(List.of("try", "red"))).contains("star").doesNotContain("red");
        assertThat(dialogue.completions(List.of("state"))).contains("neighbours");
    }

    private String classify(String screen, boolean rightly) {
        String line = screen.lines()
                .filter(one -> one.startsWith("Next ?"))
                .findFirst()
                .orElseThrow();
        Row row = Row.parse(line.substring("Next ?".length()).replace('|', ','));
        return dialogue.obey(HIDDEN.test(row) == rightly ? "yes" : "no", true).text();
    }

    private void play(String... lines) throws IOException {
        new Shell(game, dialogue, shown::add, complaints::add)
                .playFrom(new ByteArrayInputStream(String.join("\n", lines).getBytes(StandardCharsets.UTF_8)));
    }

    private String flat() {
        return String.join(" ", shown).replaceAll("\\s+", " ");
    }
}
