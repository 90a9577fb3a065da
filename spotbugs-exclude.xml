<?xml version="1.0" encoding="UTF-8"?>
<FindBugsFilter>
  <!-- Stages hand each other large arrays and lists that no one changes afterwards; copies would only cost time. -->
  <Match>
    <Bug pattern="EI_EXPOSE_REP,EI_EXPOSE_REP2"/>
  </Match>
  <!-- Generated files end their lines in \n on every platform: the same input gives the same bytes. -->
  <Match>
    <Bug pattern="VA_FORMAT_STRING_USES_NEWLINE"/>
  </Match>
  <!-- This detector takes a seeded Random in a local variable for one that is used once, however often it is used. -->
  <Match>
    <Bug pattern="DMI_RANDOM_USED_ONLY_ONCE"/>
  </Match>
  <!-- JMH writes these classes, whose unused fields are padding. -->
  <Match>
    <Package name="~.*\.jmh_generated"/>
  </Match>
  <!-- Codename One's plugin looks for CocoaPods at this fixed path. -->
  <Match>
    <Class name="dev.winnow.fixtures.PluginBuildTest"/>
    <Bug pattern="DMI_HARDCODED_ABSOLUTE_FILENAME"/>
  </Match>
  <!-- The tests look for a newer JDK where Linux distributions install them. -->
  <Match>
    <Class name="dev.winnow.testtools.Tools"/>
    <Bug pattern="DMI_HARDCODED_ABSOLUTE_FILENAME"/>
  </Match>
  <!-- Winnow as an executable runs on no JDK, so there java.home names none. -->
  <Match>
    <Class name="dev.winnow.cull.input.JdkImage"/>
    <Bug pattern="ENV_USE_PROPERTY_INSTEAD_OF_ENV"/>
  </Match>
  <!-- These are where Linux distributions keep the zone compiler and the sources of locales. -->
  <Match>
    <Class name="dev.winnow.endtoend.library.LocalesTest"/>
    <Bug pattern="DMI_HARDCODED_ABSOLUTE_FILENAME"/>
  </Match>
</FindBugsFilter>
