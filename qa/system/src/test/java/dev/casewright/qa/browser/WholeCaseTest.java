package dev.casewright.qa.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Route;
import dev.casewright.qa.browser.Visitor.Device;
import java.util.regex.Pattern;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class WholeCaseTest extends InBrowser {
    @ParameterizedTest
    @EnumSource(Device.class)
    void aNewcomerIsTaughtTheGridWinsAndStartsAnother(Device device) {
        Visitor visitor = visitor(device);
        assertThat(visitor.page.getByText("The country house")).isVisible();
        visitor.inspect("start");
        visitor.button("Solve your first case").click();
        Locator lesson = visitor.field("Lesson");
        assertThat(lesson).containsText("1 of 4");
        visitor.inspect("lesson");

        JsonNode record = visitor.record();
        for (JsonNode row : record.at("/answer/solution")) {
            for (String category : new String[] {"secret", "place"}) {
                Locator square = visitor.square(
                        row.get("suspect").asText(), row.get(category).asText());
                square.click();
                assertThat(square).hasAccessibleName(Pattern.compile("ruled out$"));
                square.click();
                assertThat(square).hasAccessibleName(Pattern.compile("confirmed$"));
            }
        }
        assertThat(lesson).containsText("4 of 4");
        visitor.button("Accuse").click();
        assertThat(visitor.page.locator("dialog")).containsText("The board still lacks a file as evidence.");
        visitor.page.locator("dialog [type=checkbox]").all().forEach(Locator::check);
        visitor.inspect("accuse");
        visitor.button("Add the links and accuse").click();

        assertThat(visitor.page.locator("verdict-banner")).containsText("Solved");
        String culprit = record.at("/answer/culprit").asText();
        assertThat(visitor.page.locator("verdict-banner h2")).containsText(culprit);
        Assertions.assertThat(visitor.page.locator("share-card textarea").inputValue())
                .contains("Solved", "🟩".repeat(6))
                .doesNotContain(culprit);
        visitor.inspect("verdict");
        Locator proof = visitor.field("The proof");
        proof.getByText("Replay").click();
        assertThat(proof).containsText("1 of ");
        visitor.inspect("debrief");

        visitor.button("Play another").click();
        assertThat(visitor.page.locator(".desk")).isVisible();
        visitor.inspect("case");
        visitor.page.getByText("Read the files").click();
        assertThat(visitor.page.locator(".file mark"))
                .hasCount(visitor.record().at("/puzzle/clues").size());
        visitor.inspect("files");
        visitor.field("Casewright: start page").click();
        assertThat(visitor.page.locator(".shelf .stamp")).hasText(new String[] {"Open", "Solved"});
    }

    @Test
    void hintsAloneWinAStagedCase() {
        Visitor visitor = visitor(Device.PHONE);
        visitor.choose("Grade", "Easy");
        visitor.openCase("Staged");
        boolean confronted = false;
        for (int step = 0; step < 60; step++) {
            visitor.button("Hint").click();
            visitor.button("Tell me more (−20)").click();
            visitor.button("Tell me more (−30)").click();
            Locator follow = visitor.button("Mark it for me").or(visitor.button("Fill in the form"));
            assertThat(follow).isVisible();
            if (step == 0) {
                assertThat(visitor.page.locator(".square.target").first()).isAttached();
                assertThat(visitor.page.locator("clue-list .lit").first()).isAttached();
                visitor.inspect("hint");
            }
            boolean isForm = follow.innerText().startsWith("Fill");
            follow.click();
            if (isForm && visitor.page.locator("dialog h2").innerText().contains("accusation")) {
                break;
            } else if (isForm) {
                visitor.inspect("confront");
                visitor.button("Put it to them").click();
                visitor.button("Read the file").click();
                assertThat(visitor.page.locator(".file:focus")).isVisible();
                confronted = true;
                visitor.button("Board").click();
            }
        }
        assertThat(visitor.page.locator("dialog")).containsText("The board makes this case.");
        visitor.page.locator("dialog .primary").click();
        assertThat(visitor.page.locator("verdict-banner")).containsText("Solved");
        Assertions.assertThat(confronted).isTrue();
    }

    @Test
    void aWrongAccusationCostsATryAndTheNextTakesItsLinksBack() {
        Visitor visitor = visitor(Device.DESKTOP);
        visitor.openCase("Classic");
        JsonNode answer = visitor.record().get("answer");
        JsonNode guilty = null;
        JsonNode innocent = null;
        for (JsonNode row : answer.get("solution")) {
            if (row.get("suspect").equals(answer.get("culprit"))) {
                guilty = row;
            } else {
                innocent = row;
            }
        }

        accuse(visitor, innocent);
        assertThat(visitor.page.locator(".standing")).containsText("2 tries left");
        assertThat(visitor.page.locator(".notices")).containsText("That isn't the whole truth");

        // The refusal is staged, since which files are poor evidence differs from case to case.
        JsonNode links = visitor.game().at("/board/links");
        visitor.page.route(
                "**/accusations",
                route -> route.fulfill(new Route.FulfillOptions()
                        .setContentType("application/problem+json")
                        .setBody("{\"status\": 422, \"code\": \"better-evidence\", \"detail\": \"Not that file.\"}")));
        accuse(visitor, guilty);
        assertThat(visitor.page.locator("dialog")).containsText("Not that file.");
        visitor.awaitSaved();
        Assertions.assertThat(visitor.game().at("/board/links")).containsExactlyInAnyOrderElementsOf(links);
        visitor.page.unroute("**/accusations");
        visitor.button("Add the links and accuse").click();
        assertThat(visitor.page.locator("verdict-banner")).containsText("Solved");
    }

    @Test
    void aCaseIsWonByKeyboardAlone() {
        Visitor visitor = visitor(Device.DESKTOP);
        Keys keys = new Keys(visitor.page);
        keys.use(visitor.button("Solve your first case"), "Enter");
        assertThat(visitor.field("Lesson")).isVisible();
        JsonNode record = visitor.record();
        keys.tabTo(visitor.page.locator("logic-grid [tabindex='0']"));
        for (JsonNode row : record.at("/answer/solution")) {
            for (String category : new String[] {"secret", "place"}) {
                keys.arrowTo(visitor.square(
                        row.get("suspect").asText(), row.get(category).asText()));
                visitor.page.keyboard().press("o");
            }
        }
        keys.use(visitor.button("Accuse"), "Enter");
        assertThat(visitor.page.locator("dialog")).isVisible();
        visitor.page.locator("dialog [type=checkbox]").all().forEach(box -> keys.use(box, "Space"));
        keys.use(visitor.button("Add the links and accuse"), "Enter");
        assertThat(visitor.page.locator("verdict-banner h2")).isFocused();
        assertThat(visitor.page.locator("verdict-banner")).containsText("Solved");
    }

    @Test
    void givingUpShowsTheAnswer() {
        Visitor visitor = visitor(Device.PHONE);
        visitor.choose("Grade", "Hard");
        visitor.choose("Suspects", "3");
        visitor.choose("Things to find out about each", "1");
        Locator form = visitor.page.locator("case-form");
        assertThat(form.getByLabel("Hard")).isDisabled();
        assertThat(form.getByLabel("Expert")).isDisabled();
        assertThat(form.getByLabel("Medium")).isChecked();
        visitor.inspect("smallest");
        visitor.choose("Suspects", "6");
        assertThat(form.getByLabel("Hard")).isChecked();
        visitor.choose("Grade", "Medium");
        visitor.choose("Things to find out about each", "4");
        visitor.choose("Clock", "10 min");
        visitor.choose("Setting", "office");
        visitor.openCase("Liar");
        assertThat(visitor.page.locator("game-clock")).containsText(Pattern.compile("9:\\d\\d left"));
        visitor.inspect("large");
        visitor.button("Give up").click();
        visitor.button("Show the answer").click();
        assertThat(visitor.page.locator("verdict-banner")).containsText("Given up");
        assertThat(visitor.field("The whole answer").locator("tbody tr")).hasCount(6);
        visitor.inspect("given-up");
    }

    private static void accuse(Visitor visitor, JsonNode row) {
        visitor.button("Accuse").click();
        visitor.field("The killer").selectOption("suspect:" + row.get("suspect").asText());
        String marking = visitor.record().at("/puzzle/culprit").asText();
        String other = marking.startsWith("place:") ? "secret" : "place";
        visitor.field("Their " + other)
                .selectOption(other + ":" + row.get(other).asText());
        visitor.page.locator("dialog [type=checkbox]").all().forEach(Locator::check);
        visitor.button("Add the links and accuse").click();
    }
}
