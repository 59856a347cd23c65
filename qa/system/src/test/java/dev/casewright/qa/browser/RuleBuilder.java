package dev.casewright.qa.browser;

import com.microsoft.playwright.Locator;
import java.util.List;

/** Works the rule builder's drop-downs. */
record RuleBuilder(Visitor visitor) {
    /** Runs in the page, since a round trip for each choice would be slow. */
    private static final String SAY = """
            async (builder, rules) => {
              const made = [];
              for (const rule of rules) {
                builder.querySelector(`label:${rule.startsWith('if ') ? 'last' : 'first'}-child input`).click();
                await builder.updateComplete;
                for (let at = 0, select; (select = builder.querySelectorAll('select')[at]); at++) {
                  const words = [...builder.querySelectorAll('.sentence > *')];
                  const said = words.slice(0, words.indexOf(select)).map(word => (word.selectedOptions?.[0] ?? word).textContent);
                  const [best] = [...select.options]
                    .filter(option => (rule + ' ').startsWith([...said, option.text, ''].join(' ')))
                    .sort((one, other) => other.text.length - one.text.length);
                  select.value = (best ?? select.options[1]).value;
                  select.dispatchEvent(new Event('change'));
                  await builder.updateComplete;
                }
                made.push(builder.text);
              }
              return made.join('\\n');
            }""";

    /** Asks the builder's own model, since drawing each of them would take minutes. */
    private static final String LIST = """
            builder => {
              const finish = sentence => {
                const step = sentence.steps.at(-1);
                return step.chosen === undefined
                  ? step.blank.phrases.flatMap((_, index) => finish(sentence.choosing(step, index)))
                  : [sentence.text];
              };
              return finish(new builder.sentences[0].constructor()).join('\\n');
            }""";

    /** What comes of choosing, at each blank, the longest words with which the rule goes on. */
    List<String> trySaying(List<String> rules) {
        return element().evaluate(SAY, rules).toString().lines().toList();
    }

    /** Every statement that any run of choices makes. */
    List<String> statements() {
        return element().evaluate(LIST).toString().lines().toList();
    }

    /** Tabs from blank to blank, and picks each one's words by typing them. */
    void chooseByKeyboard(String... words) {
        Keys keys = new Keys(visitor.page);
        for (int at = 0; at < words.length; at++) {
            keys.tabTo(element().locator("select").nth(at));
            visitor.page.keyboard().type(words[at]);
        }
    }

    private Locator element() {
        return visitor.page.locator("rule-builder");
    }
}
