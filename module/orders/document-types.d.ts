// Short names for Foundry's document types, which are global too.
type ActorDoc = Actor.Implementation;
type CombatDoc = Combat.Implementation;
type CombatantDoc = Combatant.Implementation;
type MessageDoc = ChatMessage.Implementation;
type RegionDoc = RegionDocument.Implementation;
type SceneDoc = Scene.Implementation;
type TokenDoc = TokenDocument.Implementation;
type UserDoc = User.Implementation;
