package dev.casewright.qa.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import dev.casewright.qa.browser.Visitor.Device;
import dev.casewright.shapes.row.Row;
import dev.casewright.shapes.rule.Rule;
import java.util.List;
import java.util.regex.Pattern;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;

/** Each way to win at shapes, and the desk with a second kind. */
class ShapesInBrowserTest extends InBrowser {
    /** No shipped rule means this. */
    private static final String WRONG = "there are exactly 3 purple hearts";

    @Test
    void tenInARowWinTheDailyAfterItsOneGuessAndAMiss() {
        Visitor visitor = visitor(Device.PHONE);
        visitor.button("Play today's shapes").click();
        Rule rule = hiddenRule(visitor);
        Locator sorter = visitor.page.locator("row-sorter");
        Locator next = sorter.locator(".shape-row");

        visitor.choose("What to do", "Build a row");
        visitor.field("Second: red circle").tap();
        visitor.field("black").tap();
        visitor.field("star").tap();
        visitor.button("Test this row").tap();
        assertTested(visitor, rule, "red circle, black star, red circle, red circle");

        visitor.choose("What to do", "Say the rule");
        new RuleBuilder(visitor).trySaying(List.of(WRONG));
        visitor.button("That's the rule").tap();
        assertRefuted(visitor, rule);
        assertThat(visitor.page.locator("rule-stater")).containsText("You have used all your guesses.");

        visitor.choose("What to do", "Sort rows");
        visitor.button(fits(rule, next) ? "Yes" : "No").tap();
        assertThat(sorter).containsText("1 of 10");
        assertThat(sorter.locator("[aria-busy=true]")).hasCount(0);
        visitor.button(fits(rule, next) ? "No" : "Yes").click();
        assertThat(sorter).containsText("A miss.");
        assertThat(visitor.page.locator(".pile .newest")).isInViewport();
        visitor.inspect("shapes-sort");
        for (int streak = 0; streak < 10; streak++) {
            assertThat(sorter).containsText(streak + " of 10");
            assertThat(sorter.locator("[aria-busy=true]")).hasCount(0);
            visitor.page.keyboard().press(fits(rule, next) ? "y" : "n");
        }

        assertSolved(visitor);
        visitor.link("See the leaderboard").click();
        assertThat(visitor.daily("shapes").locator(".stamp")).hasText("Solved");
        assertThat(visitor.daily("case").locator(".stamp")).hasCount(0);
    }

    @Test
    void builtRowsAHintAndABuiltRuleWin() {
        Visitor visitor = visitor(Device.DESKTOP);
        Page page = visitor.page;
        visitor.choose("Grade of the rule", "Hard");
        visitor.button("Play shapes").click();
        Rule rule = hiddenRule(visitor);

        visitor.choose("What to do", "Build a row");
        visitor.choose("Its colour", "purple");
        visitor.choose("Shape to change", "Third");
        new Keys(page).use(visitor.field("circle"), "ArrowRight");
        visitor.button("Test this row").click();
        assertTested(visitor, rule, "purple circle, red circle, red heart, red circle");

        assertThat(visitor.button("Hint")).hasAttribute("title", Pattern.compile("^Costs 20 points"));
        visitor.button("Hint").click();
        visitor.button("Tell me more (−40)").click();
        String advised = page.locator(".hint .shape-row").getAttribute("aria-label");
        assertThat(page.locator(".pile .lit")).hasCount(1);
        visitor.button("Build it for me").click();
        visitor.inspectAtBothWidths("shapes-build");
        visitor.button("Test this row").click();
        assertTested(visitor, rule, advised);
        visitor.button("Close the hint").click();

        visitor.choose("What to do", "Say the rule");
        RuleBuilder builder = new RuleBuilder(visitor);
        builder.chooseByKeyboard("there are", "exactly", "3", "purple", "hearts");
        new Keys(page).use(visitor.button("That's the rule"), "Enter");
        assertRefuted(visitor, rule);
        visitor.inspectAtBothWidths("shapes-say");

        builder.trySaying(List.of(rule.text()));
        visitor.button("That's the rule").click();

        assertSolved(visitor);
        assertThat(page.locator(".rivals li")).hasCount(26 + 1);
        assertThat(page.locator(".rivals").getByText("your guess")).containsText(WRONG);
        Assertions.assertThat(visitor.game().at("/debrief/points/hints").asInt())
                .as("the hint costs what its buttons said")
                .isEqualTo(-(20 + 40));
        page.locator("share-card").scrollIntoViewIfNeeded();
        visitor.inspectAtBothWidths("shapes-debrief");
    }

    @Test
    void aTypedRuleWinsAfterASlipAndAWrongOne() {
        Visitor visitor = visitor(Device.PHONE);
        visitor.button("Play shapes").click();
        Rule rule = hiddenRule(visitor);
        visitor.choose("What to do", "Say the rule");
        visitor.button("Type it instead").click();

        type(visitor, "any two shapes have the same colur");
        assertThat(visitor.page.locator("#rule-slip")).containsText("Column 30: expected");
        assertThat(visitor.page.locator("#rule-slip mark")).hasText("colur");
        visitor.inspect("shapes-slip");
        type(visitor, WRONG);
        assertRefuted(visitor, rule);
        type(visitor, "NOT (not (" + rule.text() + "))");

        assertSolved(visitor);
        Assertions.assertThat(visitor.page.locator("share-card textarea").inputValue())
                .as("neither the slip nor a typed Y or N was an act")
                .endsWith("\n❌");
    }

    @Test
    void anEditorSwitchesKindsAndMinesAndTestPlaysShapes() {
        Visitor editor = visitor(Device.DESKTOP);
        Page page = editor.page;
        editor.link("Editor's desk").click();
        editor.field("Editor's token").fill(stack.editorToken());
        page.keyboard().press("Enter");
        editor.link("Shapes").click();
        assertThat(editor.field("Theme")).hasCount(0);
        editor.choose("Grade", "Expert");
        editor.field("Matches wanted").fill("2");
        editor.button("Start the job").click();
        assertThat(page.locator("job-page .stamp")).hasText("done");
        page.locator("puzzle-list a").first().click();
        assertThat(page.locator("puzzle-page .eyebrow").first()).containsText("shapes · Expert");
        assertThat(page.locator("puzzle-page .pile:has(.misfits) .shape-row").first())
                .isVisible();
        editor.inspectAtBothWidths("desk-shapes");

        editor.button("Test-play").click();
        editor.button("Give up").click();
        editor.button("Show the answer").click();
        assertThat(page.locator("shapes-debrief verdict-banner")).containsText("Given up");
        editor.link("Back to the desk").click();
        editor.link("Calendar").click();
        page.locator(".days [aria-current=date] a").click();
        assertThat(page.locator("puzzle-page .eyebrow").first()).containsText("shapes · ");
    }

    private static Rule hiddenRule(Visitor visitor) {
        assertThat(visitor.page.locator("row-sorter")).isVisible();
        return Rule.parse(visitor.record().at("/answer/text").asText());
    }

    /** It reads the row as a screen reader would. */
    private static boolean fits(Rule rule, Locator picture) {
        return rule.test(Row.parse(picture.getAttribute("aria-label")));
    }

    private static void type(Visitor visitor, String rule) {
        Locator field = visitor.field("A row fits when…");
        assertThat(visitor.button("That's the rule")).isEnabled();
        field.clear();
        field.pressSequentially(rule.substring(0, 3));
        visitor.page.keyboard().insertText(rule.substring(3));
        field.press("Enter");
    }

    private static void assertTested(Visitor visitor, Rule rule, String row) {
        Locator outcome = visitor.page.locator("row-tester .outcome");
        assertThat(outcome.locator(".shape-row")).hasAccessibleName(row);
        assertLabelled(visitor, rule, outcome);
    }

    private static void assertRefuted(Visitor visitor, Rule rule) {
        Locator outcome = visitor.page.locator(".counterexample");
        assertThat(outcome).containsText(WRONG);
        Locator row = outcome.locator(".shape-row");
        Assertions.assertThat(fits(Rule.parse(WRONG), row)).isNotEqualTo(fits(rule, row));
        assertLabelled(visitor, rule, outcome);
    }

    private static void assertLabelled(Visitor visitor, Rule rule, Locator outcome) {
        String truth = fits(rule, outcome.locator(".shape-row")) ? "Fits" : "Doesn't fit";
        assertThat(outcome.locator(".label")).hasText(truth);
        assertThat(visitor.page.locator(".pile:has(.newest) h2")).hasText(truth);
    }

    private static void assertSolved(Visitor visitor) {
        assertThat(visitor.page.locator("verdict-banner .stamp")).hasText("Solved");
        Assertions.assertThat(visitor.page.locator("verdict-banner h2").innerText())
                .isEqualToIgnoringCase(visitor.record().at("/answer/name").asText() + ".");
    }
}
