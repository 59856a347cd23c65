package dev.casewright.qa.stack;

import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolver;

/**
 * Hands the one {@link RunningStack} to any constructor or method that takes it. The first to ask starts it, and it
 * stops after the last test.
 *
 * <pre>{@code
 * @ExtendWith(SharedStack.class)
 * class GuestTest {
 *     @Test
 *     void welcomesAGuest(RunningStack stack) {
 *         given().baseUri(stack.gatewayUrl()).post("/v1/guests").then().statusCode(201);
 *     }
 * }
 * }</pre>
 */
public final class SharedStack implements ParameterResolver {
    @Override
    public boolean supportsParameter(ParameterContext parameter, ExtensionContext context) {
        return parameter.getParameter().getType() == RunningStack.class;
    }

    @Override
    public RunningStack resolveParameter(ParameterContext parameter, ExtensionContext context) {
        RunningStack stack = context.getRoot()
                .getStore(ExtensionContext.Namespace.GLOBAL)
                .computeIfAbsent(RunningStack.class, key -> new RunningStack(), RunningStack.class);
        stack.startOnce();
        return stack;
    }
}
