package java.lang;

@Natives("environ")
final class ProcessEnvironmentPatch {}
