package dev.casewright.mystery.solve;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.casewright.input.Field;
import dev.casewright.input.Json;
import dev.casewright.kinds.Examiner;
import dev.casewright.logic.budget.Budget;
import dev.casewright.logic.report.Inquiry;
import dev.casewright.mystery.casefile.CaseRecord;

/** Gives the reports of {@code solve --json}. */
public final class CaseExaminer implements Examiner {
    private static final String CHECK = "check";

    @Override
    public String kind() {
        return CaseRecord.KIND;
    }

    @Override
    public void admit(ObjectNode question) {
        read(question);
    }

    @Override
    public ObjectNode examine(ObjectNode question, boolean withSteps) {
        return read(question).report(withSteps, Budget.standard()).json();
    }

    private static Inquiry read(ObjectNode question) {
        // A bare puzzle would refuse the rival answer as an unknown field.
        ObjectNode entry = Json.object().setAll(question);
        entry.remove(CHECK);
        Inquiry inquiry = Inquiry.read(Field.root(entry));
        Field rival = Field.root(question).get(CHECK);
        return rival.isPresent() ? inquiry.checking(rival) : inquiry;
    }
}
