package dev.casewright.hint;

import dev.casewright.hinting.Rulebook;
import dev.casewright.input.BadInputException;
import io.quarkus.runtime.Quarkus;
import io.quarkus.runtime.annotations.QuarkusMain;

/** Checks the rule file before Quarkus starts, which would bury a fault in a stack trace. */
@QuarkusMain
public final class HintService {
    private static final String RULES_SETTING = "CASEWRIGHT_HINT_RULES";
    private static final int BAD_INPUT = 2;

    private HintService() {}

    public static void main(String... arguments) {
        try {
            rulebook();
        } catch (BadInputException e) {
            System.err.println(RULES_SETTING + ": " + e.getMessage());
            System.exit(BAD_INPUT);
        }
        Quarkus.run(arguments);
    }

    static Rulebook rulebook() {
        String file = System.getenv(RULES_SETTING);
        return file == null || file.isBlank() ? Rulebook.shipped() : Rulebook.load(file);
    }
}
