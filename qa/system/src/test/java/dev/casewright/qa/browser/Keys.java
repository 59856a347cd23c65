package dev.casewright.qa.browser;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;

/** Gets about a page with nothing but the keyboard. */
record Keys(Page page) {
    void use(Locator control, String key) {
        tabTo(control);
        page.keyboard().press(key);
    }

    void tabTo(Locator control) {
        for (int presses = 0; !isFocused(control); presses++) {
            if (presses == 80) {
                throw new AssertionError("Tab never reaches " + control);
            }
            page.keyboard().press("Tab");
        }
    }

    /** From any square of the grid's first block of rows to another. */
    void arrowTo(Locator square) {
        String[] to = square.getAttribute("data-at").split(" ", -1);
        String[] from = page.locator(":focus").getAttribute("data-at").split(" ", -1);
        press(Integer.parseInt(to[0]) - Integer.parseInt(from[0]), "ArrowDown", "ArrowUp");
        press(Integer.parseInt(to[1]) - Integer.parseInt(from[1]), "ArrowRight", "ArrowLeft");
    }

    void press(int times, String forward, String back) {
        for (int i = 0; i < Math.abs(times); i++) {
            page.keyboard().press(times > 0 ? forward : back);
        }
    }

    private static boolean isFocused(Locator control) {
        return (Boolean) control.evaluate("element => element === document.activeElement");
    }
}
