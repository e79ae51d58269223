import { useErrorBoundary } from "preact/hooks";
import { messageOf } from "./i18n/problem";
import { type Visit, visit } from "./routing/router";
import { DailyScreen } from "./screens/daily/DailyScreen";
import { HomeScreen } from "./screens/home/HomeScreen";
import { ImportScreen } from "./screens/import/ImportScreen";
import { KeyHelp } from "./screens/keys/KeyHelp";
import { LearnScreen } from "./screens/learn/LearnScreen";
import { LessonScreen } from "./screens/learn/LessonScreen";
import { ProblemScreen } from "./screens/ProblemScreen";
import { PickerScreen } from "./screens/picker/PickerScreen";
import { PlayScreen } from "./screens/play/PlayScreen";
import { ReviewScreen } from "./screens/review/ReviewScreen";
import { SharedScreen } from "./share/SharedScreen";
import { Tutorial } from "./tutorial/Tutorial";
import { Announcer } from "./ui/announcer";
import { Notices } from "./ui/notices";

function Screen({ route, intent }: Omit<Visit, "number">) {
  const [error] = useErrorBoundary();
  if (error) return <ProblemScreen message={messageOf(error)} retry />;
  switch (route.screen) {
    case "home":
      return <HomeScreen />;
    case "picker":
      return <PickerScreen game={route.game} />;
    case "play":
      return <PlayScreen route={route} intent={intent} />;
    case "shared":
      return <SharedScreen text={route.text} />;
    case "review":
      return <ReviewScreen game={route.game} slot={route.slot} />;
    case "daily":
      return <DailyScreen day={route.day} />;
    case "import":
      return <ImportScreen />;
    case "learn":
      return <LearnScreen />;
    case "lesson":
      return <LessonScreen family={route.family} />;
    case "problem":
      return <ProblemScreen message={route.message} />;
  }
}

export function App() {
  const { number, ...arrival } = visit.value;
  return (
    <>
      <div class="backdrop" aria-hidden="true" />
      <Notices />
      <Screen key={number} {...arrival} />
      <KeyHelp />
      <Tutorial />
      <Announcer />
    </>
  );
}
