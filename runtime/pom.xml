<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.winnow</groupId>
    <artifactId>winnow</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>runtime</artifactId>
  <name>Winnow runtime</name>
  <description>What translated programs run on: the C sources, and the core under the JDK's classes.</description>

  <properties>
    <class.library.folder>${project.build.outputDirectory}/dev/winnow/runtime</class.library.folder>
  </properties>

  <dependencies>
    <dependency>
      <groupId>commons-io</groupId>
      <artifactId>commons-io</artifactId>
    </dependency>
    <dependency>
      <groupId>org.ow2.asm</groupId>
      <artifactId>asm-analysis</artifactId>
    </dependency>
    <dependency>
      <groupId>org.ow2.asm</groupId>
      <artifactId>asm-commons</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.winnow</groupId>
      <artifactId>test-tools</artifactId>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>src/main/resources</directory>
      </resource>
      <resource>
        <directory>src/main/c</directory>
        <targetPath>dev/winnow/runtime/c</targetPath>
      </resource>
    </resources>
    <plugins>
      <plugin>
        <!-- The core's classes compile as part of java.base, and travel as one resource. -->
        <artifactId>maven-antrun-plugin</artifactId>
        <executions>
          <execution>
            <id>core</id>
            <phase>generate-resources</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <target>
                <property name="classes" value="${project.build.directory}/library-classes"/>
                <path id="sources" path="src/main/java-library:src/main/java"/>
                <delete dir="${classes}"/>
                <delete dir="${class.library.folder}" includes="*.jar" quiet="true"/>
                <mkdir dir="${classes}"/>
                <javac srcdir="src/main/java-library" destdir="${classes}" source="17" target="17" encoding="UTF-8"
                       debug="true" debuglevel="lines,source" includeantruntime="false" sourcepath="">
                  <compilerarg value="--patch-module"/>
                  <compilerarg value="java.base=${toString:sources}"/>
                  <compilerarg line="-proc:none -implicit:none -XDstringConcat=inline -XDignore.symbol.file ${javac.strict}"/>
                  <compilerarg value="-Xlint:all,-options,-serial,-rawtypes,-overrides,-exports,-missing-explicit-ctor"/>
                </javac>
                <zip destfile="${class.library.folder}/core.jar" basedir="${classes}" compress="false"
                     filesonly="true" modificationtime="${project.build.outputTimestamp}"/>
              </target>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
